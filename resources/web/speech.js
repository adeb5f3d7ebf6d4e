/** Reads the status aloud while its button is on, where the browser has a voice for the language. */
import { byId, words } from "./dom.js";

let text = "";
let isOn = false;

function ownVoice() {
  const language = document.documentElement.lang;
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const own = voices.filter((each) => each.lang.startsWith(language));
  return own.find((each) => each.default) ?? own.find((each) => each.localService) ?? own[0];
}

function speak() {
  const voice = ownVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  if (isOn) speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
}

/** @param {string} spoken Empty in a game that is not read aloud. */
export function offerToRead(spoken) {
  const [button, isNew] = [byId("read-aloud"), spoken !== text];
  text = spoken;
  button.hidden = !(text && ownVoice());
  button.setAttribute("aria-label", words["read-aloud"]);
  button.setAttribute("aria-pressed", String(isOn));
  if (isNew && isOn) speak();
}

byId("read-aloud").onclick = () => {
  isOn = !isOn;
  offerToRead(text);
  speak();
};
// Some browsers list their voices a moment after the page has loaded.
window.speechSynthesis?.addEventListener?.("voiceschanged", () => offerToRead(text));
