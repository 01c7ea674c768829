/** The part of the rehearsal in which backups go out and come in, sound or not. */

import { sha256 } from "../site/names.js";

/** @typedef {import("./tab.js").Tab} Tab */

/** What a field may hold instead, after an edit by hand or by another program. */
const ODD_VALUES = [
  null,
  true,
  -1,
  1.5,
  1e21,
  99,
  "",
  "é李🎲\u0000\u200d\ud800",
  [0, [1]],
  { a: 1 },
  [{ a: -2.61374965444897e221, b: 1.2345e-200 }],
];
const TIMES = [
  "2026-12-26T01:45:00.5+05:30",
  "2026-13-01T00:00Z",
  "20261225T2015",
  "0001-01-01T00:00+01",
];
const NOT_JSON = [
  ...["", "{", '{"a": "\\u00', '{"a" 1}', '{"a": NaN}', '{"a": 1e999}', "[] []", '["\\x"]'],
  ...[
    `[${"9".repeat(5000)}]`,
    "[".repeat(50_000),
    "{\\rtf1",
    "%PDF\0",
    "PK\x03\x04\x14\0",
    "Dear Zoë",
    '["\t"]',
  ],
];

/**
 * @param {Tab} old has games and matches
 * @param {Tab} fresh
 */
export function carryFiles(old, fresh) {
  const backup = old.open("").roll().click("history").download("export");
  const rolls = old.click("export-text").close().download("export-csv");
  const files = [
    ...resaved(backup),
    ...[...damaged(backup), rolls, ...NOT_JSON].map((text) => Buffer.from(text)),
  ];
  fresh.open("").click("history").choose("import", files).click("older").look("check");
  fresh.send({ type: "FilesChosen", action: "import", first: 0, names: ["film"], sizes: [1e10] });
  fresh.click("pair").click("rename").giveNames("Ana", "Ben").click("remove").click("confirm");
  fresh.click("replay").play().click("history").click("clear").click("confirm");
  fresh.click("clear").click("clear-all").click("export");

  fresh.open("#odds").click("simulate").click("throw");
  for (const chart of ["ways", "throws", "totals", "ties"])
    fresh.click("export-chart", chart);
  fresh.world.stored.game = "damaged";
  fresh.open("").click("history").click("export-set-aside");
  old.open("");
}

/** As editors and other systems save it, whole and cut short. */
function resaved(/** @type {string} */ backup) {
  const spread = JSON.stringify(JSON.parse(backup), null, "\t").replaceAll("\n", "\r\n");
  const escaped = backup.replace(
    /[^\0-~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const encoded = [backup, `\ufeff${spread}`].flatMap((text) => {
    const utf16 = Buffer.from(text, "utf16le");
    const utf32 = Buffer.from(
      Uint32Array.from(text, (letter) => Number(letter.codePointAt(0))).buffer,
    );
    return [
      Buffer.from(text),
      utf16,
      Buffer.from(utf16).swap16(),
      utf32,
      Buffer.from(utf32).swap32(),
    ];
  });
  const cut = encoded.map((bytes) => bytes.subarray(0, 201));
  const lone = Buffer.of(0xdc, 0xdc, 0xdc, 0xdc);
  const spoiled = encoded.map((bytes) =>
    Buffer.concat([bytes.subarray(0, 8), lone, bytes.subarray(8)]),
  );
  return [...encoded, ...cut, ...spoiled, Buffer.from(escaped), Buffer.from(backup, "latin1")];
}

/** With each odd value in each field. */
function damaged(/** @type {string} */ backup) {
  const whole = JSON.parse(backup);
  const match = whole.saves.find((/** @type {any} */ save) => save.match);
  /** @type {(fields: object) => object[]} */
  const spoiled = (fields) =>
    Object.keys(fields).flatMap((key) => ODD_VALUES.map((value) => ({ ...fields, [key]: value })));
  const games = [
    ...spoiled(match),
    ...spoiled(match.match).map((each) => ({ ...match, match: each })),
    ...spoiled(match.seats[0]).map((each) => ({ ...match, seats: [each, match.seats[1]] })),
    ...TIMES.map((started) => ({ ...whole.games[0], started })),
    ...ODD_VALUES,
    // So far on that its score takes several calls.
    {
      ...match,
      seed: sha256(`${match.match.seed}/250`).slice(0, 32),
      match: { ...match.match, game: 250, side: 1 },
    },
  ];
  const backups = [
    { ...whole, games, saves: games },
    ...spoiled({ ...whole, games: [], saves: [] }),
  ];
  return backups.map((each) => JSON.stringify(each));
}
