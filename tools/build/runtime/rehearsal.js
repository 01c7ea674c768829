/**
 * All ordinary use, played against Python with no page. Whatever it runs is sent to the player first.
 * Whatever it leaves out still works, but may have to wait for the rest of the runtime.
 */

import { PythonException } from "../../../static/runtime/python.js";
import { carryFiles } from "./rehearsal_of_files.js";
import { Tab } from "./tab.js";

/** Python holds text in one, two or four bytes a letter, and has code for each. */
const NAMES = [
  "Ana",
  " Zoë  O'Neil ",
  "Zoe\u0308",
  "Łukasz <b>",
  "李明",
  "مريم",
  "🎲👩‍👩‍👧",
  "\0",
  "",
];
const NAMES_IN_EVERY_LANGUAGE = ["Zoë", "李明", "🎲"];
const LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff the Second & 100% more 🎲";
/** Enough for the history to judge the player's luck. */
const GAMES = 18;

/** Each makes Python raise one of the commonest exceptions, by a mistake in the question. */
const MISTAKES = ['{"event": 0}', '{"event": []}', "{}"];

/**
 * @param {(question: string) => string} call
 * @param {string[]} languages the tags of those that Python knows
 */
export function rehearse(call, languages) {
  const tab = new Tab(call);
  tab.open("");
  for (let game = 0; game < GAMES; game++) {
    tab.world.reduced_motion = game % 3 === 1;
    tab.world.is_hidden = game % 3 === 2;
    tab.world.is_framed = game === 0;
    tab.roll().open("").play().click("new-game");
  }
  tab.look("history").look("grid").look("fair").roll().click("new-game").click("confirm").play();
  tab.click("grid").click("odds").click("target").click("throw").click("simulate");
  tab.click("throw").click("stop").click("reset").look("throw");
  tab.send({ type: "Copied", source: "share" }).send({ type: "CopyRefused", text: "é" });
  tab.send({ type: "Returned" }).send({ type: "OtherTabWrote", hidden: true, focused: false });
  tab.send({ type: "StoreRefused", key: "game", text: `${tab.world.stored.game}` });
  tab.send({ type: "CallLost", cause: "refused", file: "rest", status: 503 });
  tab.open("").click("new-game").click("friend").play().click("new-game").play();
  for (const name of [...NAMES, LONG_NAME]) {
    tab.open("").click("new-game").click("friend").click("names").giveNames(name, "Raj").roll();
    tab.click("new-game").click("confirm").click("names").giveNames(name, name).roll().roll();
    tab.click("new-game").click("confirm").click("invite").giveNames(name, name);
    const invitation = tab.lastLink("match");
    tab.open(invitation).roll().look("fair");
    if (name === LONG_NAME) playOn(tab, new Tab(call));
    tab.click("leave");
    new Tab(call).open(`${invitation}.`).click("side").roll();
  }
  teach(new Tab(call), new Tab(call));
  carryFiles(tab, new Tab(call));
  tab.open(tab.lastLink("replay")).click("pause").play().look("history").open("#match=cut");
  const link = `${tab.lastLink("replay")}&a=Zoë%20%F0%9F%8E%B2&b=%FF\ud800&friend=1`;
  for (let end = 0; end <= link.length; end++) tab.open(link.slice(0, end));
  tab.open("");
  for (const language of languages) {
    tab.world.language = language;
    tab.send({ type: "LanguageChanged" }).play().click("new-game").look("history").look("fair");
    tab.click("friend").play().click("new-game");
    for (const name of NAMES_IN_EVERY_LANGUAGE) {
      tab.click("invite").giveNames(name, name).open(tab.lastLink("match")).roll().click("leave");
    }
    tab
      .click("history")
      .click("export-csv")
      .choose("import", [Buffer.from("{")])
      .close();
    tab
      .click("grid")
      .click("odds")
      .click("throw")
      .click("export-chart")
      .look("handout")
      .open("#match=cut");
  }
  for (const question of MISTAKES) {
    tab.send({ type: "CallLost", cause: "crashed", detail: tracebackOf(call, question) });
  }
}

/**
 * @param {Tab} teacher
 * @param {Tab} pupil
 */
function teach(teacher, pupil) {
  teacher.open("#odds").click("predict").click("throw").look("handout").click("teach");
  teacher.submit({ pupils: "100", games: "" }).submit({ pupils: "35", games: "3" });
  const link = teacher.lastLink("class");
  teacher.click("rounds").click("absent").click("export-board");
  teacher.open(teacher.lastLink("board")).click("rounds");
  pupil.open("").click("join").submit({ code: "12O" }).submit({ code: "١٢٣ ٤٥٦" });
  pupil.open(link).submit({ pupil: "7" }).play().click("next").roll().open(link).look("history");
}

/**
 * The sender finishes a game and writes back, and then changes sides.
 * @param {Tab} sender
 * @param {Tab} friend
 */
function playOn(sender, friend) {
  const reply = sender.play().click("next").look("link").lastLink("match");
  friend.open(reply).click("side").roll().open(reply).look("history");
  sender.roll().look("history").click("names").click("side").look("history");
}

/**
 * If the core could not report an exception, it would trap, and the call would be made twice.
 * @param {(question: string) => string} call
 * @param {string} question
 */
function tracebackOf(call, question) {
  try {
    call(question);
  } catch (error) {
    if (error instanceof PythonException) return error.message;
    throw error;
  }
  throw new Error(`The rehearsal expected ${question} to raise an exception.`);
}
