/** Tells the player of their turn, the clock or a refusal: by the title, a sound and a vibration. */

import { words } from "./dom.js";

const VIBRATIONS = { "your-turn": [150], refusal: [40, 60, 40], hurry: [80, 80, 80, 80, 80] };

/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** A browser allows sound and vibration only after a touch. @type {AudioContext | null} */
let context = null;
let lastTurn = 0;
/** @type {Wire.PageContent | null} */
let before = null;

addEventListener("click", () => {
  context ??= new AudioContext();
});

/**
 * A sound is fetched when it is first needed: most tables have no clock to hurry them.
 * @param {keyof typeof VIBRATIONS} name
 */
export async function play(name) {
  if (!context) return;
  navigator.vibrate?.(VIBRATIONS[name]);
  try {
    const buffer =
      sounds.get(name) ??
      (await context.decodeAudioData(await (await fetch(`${name}.wav`)).arrayBuffer()));
    sounds.set(name, buffer);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
    context.resume();
  } catch {
    // The host is out of reach: the next signal tries again.
  }
}

/**
 * @param {Wire.Show} show
 * @param {boolean} isClass A class works in silence, and has no turns.
 */
export function signal({ state, content }, isClass) {
  if (isClass) return;
  document.title = content.can_move ? `● ${words["your-turn"]} · Tablée` : "Tablée";
  const isRefused =
    before && (content.refusals > before.refusals || (content.notice && !before.notice));
  if (isRefused) play("refusal");
  else if (content.can_move && state !== lastTurn) play("your-turn");
  if (content.can_move) lastTurn = state;
  before = content;
}
