/** Takes a photo with the phone's camera, and sends it to the host. */

import { byId, setText, words } from "./dom.js";
import { remember } from "./memory.js";

/** As in qtapp/core/photo.py. */
const MOST_BYTES = 30_000_000;

const input = /** @type {HTMLInputElement} */ (byId("camera"));

/** @param {string} part What the photo shows. */
export function takePhoto(part) {
  input.value = "";
  input.onchange = () => input.files?.[0] && upload(part, input.files[0]);
  input.click();
}

/**
 * @param {string} part
 * @param {File} file
 */
async function upload(part, file) {
  const say = (word = "") => setText(byId("upload"), words[word] ?? "");
  if (file.size > MOST_BYTES) return say("photo-too-large");
  say("photo-sending");
  const request = { method: "POST", headers: { "Tablee-Key": remember("key") }, body: file };
  const answer = await fetch(`uploads/${part}`, request).catch(() => null);
  say(answer?.ok ? "" : "photo-not-sent");
}
