/** Starts a roll. A tap picks the dice up at once, and they stay in hand until Python answers. */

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
  // Python is not up yet, so tell a screen reader that the tap will count once it is.
  if (root.dataset.engine !== "ready") announce(`${byId("kept").textContent}`);
}

export function cancelThrow() {
  cancel("Thrown");
}

/**
 * Shows the dice in hand while a throw waits for Python. If Python has failed they are put back,
 * and a retry picks them up again.
 */
export function showWaitingThrow() {
  if (!isWaiting("Thrown")) return;
  const isDown = root.dataset.engine === "failed";
  table.dataset.phase = isDown ? "waiting" : "rolling";
  delete table.dataset.winner;
  dice.setInHand(!isDown);
}

/**
 * Sends any other action of the player's. Events wait for the dice to land, so it hurries them.
 * @param {PageEvent} event
 */
export function hurryAndSend(event) {
  if (isRolling()) pace.skip();
  send(event);
}
