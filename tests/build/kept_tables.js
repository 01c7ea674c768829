/** Prints, as JSON, which tables may leave a core, for cores and data that could read them. */

import { readFileSync } from "node:fs";
import { numbersIn, unreadTables } from "../../tools/build/runtime/readers.js";
import { findTables } from "../../tools/build/runtime/tables.js";
import { bodiesOf, leb128, memoryOf } from "../../tools/build/runtime/wasm.js";

const wasm = readFileSync("node_modules/pyodide/pyodide.asm.wasm");
const [memory, bodies] = [memoryOf(wasm), bodiesOf(wasm)];
const tables = findTables(memory, numbersIn(bodies).all);
const kept = (core, data = memory) => {
  const unread = unreadTables(tables, data, core);
  return tables.flatMap((table, place) => (unread.includes(table) ? [] : [place]));
};

const [CONST, LOAD, ADD, MULTIPLY] = [0x41, 0x28, 0x6a, 0x6c];
const ofNames = tables.length - 1;
const inside = leb128(tables[ofNames].span[0] + 5000, 0x40);
const pointing = memory.slice();
new DataView(pointing.buffer).setUint32(1024, tables[0].arrays[1], true);

console.log(
  JSON.stringify({
    spans: tables.map(({ span }) => span),
    ofNames,
    "no code": kept([]),
    "all code": kept(bodies),
    "an index named": kept([Uint8Array.of(CONST, ...leb128(tables[0].arrays[1], 0x40))]),
    "an index pointed at": kept([], pointing),
    "a load inside": kept([Uint8Array.of(LOAD, 2, ...inside)]),
    "a sum inside": kept([Uint8Array.of(CONST, ...inside, ADD)]),
    "a product": kept([Uint8Array.of(CONST, ...inside, MULTIPLY)]),
  }),
);
