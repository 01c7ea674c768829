/** The finished `index.html`: styles and guard inside it, hashed names, and a strict policy. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { replaceOnce } from "./edit.js";
import { MANIFEST } from "./manifest.js";
import { sha256 } from "./names.js";

const allow = (/** @type {string} */ source) =>
  `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** The script at the end of the frame's body. */
const PARSED = 'dispatchEvent(new Event("chicago:parsed"))';

/** The source of the page, without its indentation. */
export const readFrame = () => readFileSync("index.html", "utf8").replace(/\r?\n\s*/g, "\n");

/**
 * @typedef {object} Parts
 * @property {string} filled the frame, as Python has filled it in
 * @property {string} address where it will be published, if that is known
 * @property {{text: string}} style
 * @property {{text: string}} guard
 * @property {{url: string, text: string}} main
 * @property {{svg: string, touch: string}} icons
 */

/**
 * The host's page names its script. The service worker's copy holds it: while one worker makes
 * way for the next, Chromium can send a page's request to the host, which may be out of reach or
 * have only the next version.
 * Neither is deferred, so that a script which is at hand starts Python before the first layout.
 * @param {Parts} parts
 */
export function buildPages(parts) {
  const { url, text } = parts.main;
  if (/<!--|<\/script/i.test(text)) throw new Error("The script cannot stand inside a page.");
  const hosted = assemble(parts, {
    tag: `<script src="${url}"></script>`,
    source: "'self'",
    hints: [`<link rel="preload" as="script" href="${url}">`],
  });
  const stored = assemble(parts, {
    tag: `<script>${text}</script>`,
    source: `'self' ${allow(text)}`,
    hints: [],
  });
  // The page names every other file by its hash, so its own hash names the build.
  const build = sha256(hosted).slice(0, 16);
  const address = parts.address && `data-address="${parts.address.replaceAll("&", "&amp;")}" `;
  const named = (/** @type {string} */ page) =>
    replaceOnce(page, ["<html ", `<html data-build="${build}" ${address}`]);
  return { build, hosted: named(hosted), stored: named(stored) };
}

/**
 * @param {Parts} parts
 * @param {{tag: string, source: string, hints: string[]}} script `source` is for the policy
 */
function assemble({ filled, style, guard, icons }, script) {
  const policy = [
    "default-src 'none'",
    // Python's worker is made from a blob, and so has this policy too.
    `script-src ${script.source} blob: 'wasm-unsafe-eval' ${allow(guard.text)} ${allow(PARSED)}`,
    `style-src ${allow(style.text)}`,
    "worker-src 'self' blob:",
    // `register` in offline/rescue.js fetches an empty `data:` address.
    "connect-src 'self' data:",
    ...["img", "font", "manifest"].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
    ...script.hints,
    `<link rel="icon" href="${icons.svg}">`,
    `<link rel="apple-touch-icon" href="${icons.touch}">`,
    `<link rel="manifest" href="${MANIFEST}">`,
    `<script>${guard.text}</script>`,
  ];
  /** @type {[string, string][]} */
  const edits = [
    ['<link rel="stylesheet" href="static/style/index.css">', `<style>${style.text}</style>`],
    ['<script src="static/guard.js"></script>', head.join("\n")],
    ['<script type="module" src="static/main.js"></script>', script.tag],
  ];
  return edits.reduce(replaceOnce, filled);
}
