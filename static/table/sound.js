/** Synthesises Python's sounds. Silent until the player's first tap, and while muted. */

import { find } from "../bridge/dom.js";
import * as local from "../bridge/local.js";
import * as pace from "./pace.js";

/**
 * Muting is handled here and not in Python, as it must work during a tap and before Python is up.
 */
const MUTED_KEY = "muted";

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;
let isMuted = false;

export function loadMute() {
  setMuted(local.read(MUTED_KEY) === "1");
}

/** @param {string} key one that has just been written */
export function loadMuteIfUnder(key) {
  if (key === MUTED_KEY && local.read(key)) loadMute();
}

/** @param {HTMLElement} control */
export function toggleMute(control) {
  setMuted(!isMuted);
  local.writeChoice(MUTED_KEY, isMuted ? "1" : "0");
  playOnTap(control);
}

/**
 * Plays a control's `data-sound`. This also starts the audio, which browsers allow only in a tap.
 * @param {HTMLElement} control
 */
export function playOnTap(control) {
  const isTap = navigator.userActivation?.isActive ?? true;
  if (isMuted || !isTap || typeof AudioContext !== "function") return;
  context ??= createContext();
  noise ??= createNoise(context);
  // Safari leaves a context "interrupted" after a call or a locked screen.
  if (context.state !== "running") context.resume().catch(() => {});
  play({ voices: JSON.parse(control.dataset.sound ?? "[]"), buzz_ms: 0 });
}

/** @param {Omit<Effects["Play"], "type">} sound */
export function play({ voices, buzz_ms }) {
  if (!context || isMuted || document.hidden) return;
  if (buzz_ms) navigator.vibrate?.(buzz_ms);
  for (const voice of voices) playVoice(context, voice);
}

/** @param {boolean} muted */
function setMuted(muted) {
  isMuted = muted;
  find("[data-mutes]")?.setAttribute("aria-pressed", String(!muted));
}

function createContext() {
  // Without this, Safari may stop the player's music.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = "ambient";
  return new AudioContext();
}

/** @param {AudioContext} context */
function createNoise(context) {
  const buffer = context.createBuffer(1, 4096, context.sampleRate);
  const samples = Array.from({ length: buffer.length }, () => 2 * Math.random() - 1);
  buffer.getChannelData(0).set(samples);
  return buffer;
}

/**
 * A knock is a burst of filtered noise. Any other voice is a tone.
 * @param {AudioContext} context
 * @param {Effects["Play"]["voices"][number]} voice
 */
function playVoice(context, { knock, hz, spread, gain, at_ms, ring_ms }) {
  // When the dice are hurried, they have landed before this knock is due, so it is left out.
  if (knock && pace.duration(at_ms) < at_ms) return;
  const frequency = hz + spread * Math.random();
  const start = context.currentTime + at_ms / 1000;
  const end = start + ring_ms / 1000;

  const fade = new GainNode(context);
  fade.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.001, end);
  fade.connect(context.destination);

  let source;
  if (knock) {
    source = new AudioBufferSourceNode(context, { buffer: noise });
    const filter = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 2.5 });
    source.connect(filter).connect(fade);
    pace.onHurry(() => fade.disconnect());
  } else {
    source = new OscillatorNode(context, { type: "triangle", frequency });
    source.connect(fade);
  }
  source.start(start);
  source.stop(end);
}
