/** A tap picks the dice up at once, and they stay in hand until Python has answered it. */

import { announce } from "../bridge/announce.js";
import { byId, root } from "../bridge/dom.js";
import { cancel, isWaiting, send } from "../bridge/loop.js";
import * as dice from "./dice.js";
import { showDice } from "./in_view.js";
import * as pace from "./pace.js";
import { playOnTap } from "./sound.js";

const table = byId("table");

export function isRolling() {
  return table.dataset.phase === "rolling" || isWaiting("Thrown");
}

/**
 * @param {HTMLElement} control
 * @param {number} seat
 */
export function throwDice(control, seat) {
  showDice();
  playOnTap(control);
  pace.begin();
  send({ type: "Thrown", seat });
  showWaitingThrow();
  // The page holds a sentence which says that the tap is kept.
  if (root.dataset.engine !== "ready") announce(`${byId("kept").textContent}`);
}

export function cancelThrow() {
  cancel("Thrown");
}

/** While Python is down, the dice are put back; a retry picks them up again. */
export function showWaitingThrow() {
  if (!isWaiting("Thrown")) return;
  const isDown = root.dataset.engine === "failed";
  table.dataset.phase = isDown ? "waiting" : "rolling";
  delete table.dataset.winner;
  dice.setInHand(!isDown);
}

/**
 * For whatever else the player does. Its event waits for any dice to land, so it hurries them.
 * @param {PageEvent} event
 */
export function hurryAndSend(event) {
  if (isRolling()) pace.skip();
  send(event);
}
