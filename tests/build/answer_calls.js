/**
 * Usage: node answer_calls.js ASSETS PART CALLS ANSWERS [MODULE]
 * CALLS is JSON: a list of visits, each a list of texts. The module's `call` gives each text one in
 * ANSWERS. A trap in the core is the last answer of its visit.
 */

import { readFileSync, writeFileSync } from "node:fs";
import { shipped } from "./shipped.js";

const [assets, part, calls, answers, module] = process.argv.slice(2);
let call;

async function answer(visit) {
  call ??= await shipped(assets, part, module);
  const given = [];
  for (const text of visit) {
    try {
      given.push(call(text));
    } catch (error) {
      given.push(JSON.stringify({ crashed: String(error) }));
      if (!(error instanceof WebAssembly.RuntimeError)) continue;
      call = undefined;
      break;
    }
  }
  return given;
}

const all = [];
for (const visit of JSON.parse(readFileSync(calls, "utf8"))) all.push(await answer(visit));
writeFileSync(answers, JSON.stringify(all));
// The runtime keeps Node's event loop alive.
process.exit(0);
