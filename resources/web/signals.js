/** Tells the player of their turn, the clock or a refusal: by the title, a sound and a vibration. */

import { words } from "./dom.js";

const VIBRATIONS = { "your-turn": [150], refusal: [40, 60, 40], hurry: [80, 80, 80, 80, 80] };

/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {AudioContext | null} */
let context = null;
let lastTurn = 0;
/** @type {Wire.PageContent | null} */
let before = null;

/** @type {WakeLockSentinel | undefined} */
let wakeLock;

// A browser lets a page make sound, or keep the screen on, only in answer to a touch.
for (const type of ["click", "touchend"]) {
  addEventListener(type, async () => {
    const Context = window.AudioContext ?? Reflect.get(window, "webkitAudioContext");
    context ??= Context ? new Context() : null;
    context?.resume().catch(() => {});
    if (wakeLock?.released === false) return;
    wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  });
}

/**
 * @param {string} name
 * @param {AudioContext} audio
 * @returns {Promise<AudioBuffer>}
 */
async function loadSound(name, audio) {
  const data = await (await fetch(`${name}.wav`)).arrayBuffer();
  // Older versions of Safari take callbacks, and return no promise. Others fail in both ways.
  return new Promise((done, failed) => audio.decodeAudioData(data, done, failed)?.catch(failed));
}

/**
 * A sound is fetched when it is first needed: most tables have no clock to hurry them.
 * @param {keyof typeof VIBRATIONS} name
 */
export async function play(name) {
  if (!context) return;
  navigator.vibrate?.(VIBRATIONS[name]);
  try {
    if (!sounds.has(name)) sounds.set(name, await loadSound(name, context));
    const source = context.createBufferSource();
    source.buffer = sounds.get(name) ?? null;
    source.connect(context.destination);
    source.start();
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
