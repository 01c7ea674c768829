/** Lowers the style sheet for the oldest browsers, and refuses what they would still lack. */

import { BROWSERS, refusals } from "./browsers.js";

export class StyleError extends Error {}

/** @param {string} css */
export async function lowerStyle(css) {
  // Imported late, so that a build which has the result in its cache does not wait for them.
  const { Features, transform } = await import("lightningcss");
  const { featuresOfStyle } = await import("./style_features.js");
  const { chrome, firefox, safari } = BROWSERS;
  const versions = Object.entries({ chrome, firefox, safari, ios_saf: safari });
  const lowered = transform({
    filename: "style.css",
    code: Buffer.from(css),
    minify: true,
    targets: Object.fromEntries(versions.map(([name, version]) => [name, packed(version)])),
    // `min-width` is older than `width >=`, and a browser too old to play still shows the rules.
    include: Features.MediaQueries,
    // The page has one scheme, and this would add variables for two.
    exclude: Features.LightDark,
  }).code.toString();
  const refused = refusals(featuresOfStyle(lowered));
  if (refused.length) {
    const advice = 'See "Old browsers" in docs/developing.md.';
    throw new StyleError(
      ["static/style uses what a browser lacks:", ...refused, advice].join("\n"),
    );
  }
  return lowered;
}

/** A version as Lightning CSS takes it: a byte for each part. */
function packed(/** @type {string} */ version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return (major << 16) | (minor << 8);
}
