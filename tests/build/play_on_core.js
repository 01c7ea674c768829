/**
 * Usage: node play_on_core.js ASSETS GAMES BATCH
 * Plays visits that the build has not rehearsed, on the core alone. Prints each seed that is drawn.
 */

import { Tab } from "../../tools/build/runtime/tab.js";
import { shipped } from "./shipped.js";

const GAMES_A_VISIT = 20;
const NAMES = [
  "José",
  "Björn Þór",
  "Nguyễn Thị",
  "Иван",
  "יעל",
  "さくら",
  "प्रिया",
  "d’Arcy 🇮🇪",
  "X",
  "Ωμέγα & Co.",
];
const LANGUAGES = ["en", "ar", "de", "hi", "fr", "ja", "ru", "es", "zh-Hans", "pt-BR"];
const ZONES = [-720, -210, 0, 60, 345, 840];

const [assets, games, batch] = process.argv.slice(2);
const python = await shipped(assets, "core");

function call(question) {
  const { event } = JSON.parse(question);
  if (event.type === "SeedDrawn") console.log(event.seed);
  return python(question);
}

function visit(number, fragment = "") {
  const tab = new Tab(call, LANGUAGES.at(number % LANGUAGES.length));
  tab.world.now_ms = Date.UTC(2027 + Number(batch), 0, 1 + 9 * number, number);
  tab.world.minutes_east = ZONES.at(number % ZONES.length);
  tab.world.address = `https://pub${number}.example/dice/`;
  tab.world.reduced_motion = number % 2 === 1;
  return tab.open(fragment);
}

for (let number = 0; number < games / GAMES_A_VISIT; number++) {
  const tab = visit(number);
  for (let game = 0; game < GAMES_A_VISIT; game++) {
    tab.world.language = LANGUAGES[game % LANGUAGES.length];
    tab.send({ type: "LanguageChanged" }).play().click("new-game");
    // From the bot to a friend here, or back.
    if (game % 3 === 0) tab.click("friend");
  }
  tab.look("history").look("fair");
}
for (const number of [2 * batch, 2 * batch + 1]) {
  const name = NAMES[number];
  const sender = visit(-1 - number).click("invite");
  const link = sender.giveNames(name, NAMES.at(number - 1)).lastLink("match");
  for (const tab of [sender.open(link), visit(number, link).click("side")]) {
    tab.play().click("next").play().look("history").look("link");
  }
}
// The runtime keeps Node's event loop alive.
process.exit(0);
