/** Starts the runtime that a site ships, from its packed files. */

import { readdirSync, readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import xz from "xz-decompress";
import { join } from "../../static/runtime/join.js";
import { teach } from "../../static/runtime/python.js";
import { startUnderNode } from "../../tools/build/runtime/node.js";

async function unpack(assets, ending) {
  const name = readdirSync(assets).find((file) => file.endsWith(ending));
  const packed = new Blob([readFileSync(joinPath(assets, name))]).stream();
  return new Uint8Array(await new Response(new xz.XzReadableStream(packed)).arrayBuffer());
}

/** `part` is "core" or "whole". Gives the module's `call`. */
export async function shipped(assets, part, module = "quick_start") {
  const core = await unpack(assets, ".wasm.xz.bin");
  const rest = part === "whole" && (await unpack(assets, ".rest.xz.bin"));
  const python = await startUnderNode({
    wasm: rest ? join(core, rest, Buffer.from(rest).lastIndexOf("[[")) : core,
    glue: await unpack(assets, ".js.xz.bin"),
    library: await unpack(assets, ".zip.xz.bin"),
  });
  // As in the worker, the entry comes first.
  python.lookUp("quick_start", "call");
  for (const name of readdirSync(assets).filter((file) => file.endsWith(".mo.xz.bin"))) {
    teach(python, await unpack(assets, name), name);
  }
  return python.lookUp(module, "call");
}
