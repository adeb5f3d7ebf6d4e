/** What the household's screens share: its requests, and their buttons and fields. */
import { byId, language, make, setChildren, setText, words } from "./dom.js";

let key = "";

/** @param {string} value */
export function useKey(value) {
  key = value;
}

/** @param {string} name */
export function word(name) {
  return words[`server-${name}`];
}

/**
 * It throws an error whose message is for the player.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function ask(method, path, body) {
  const options = {
    method,
    headers: { Authorization: `Bearer ${key}` },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/api/${path}?lang=${language}`, options).catch(() => null);
  if (response?.status === 204) return null;
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  const known = { 401: "wrong-code", 404: "closed", 409: "damaged", 503: "cannot-save" };
  const name = known[/** @type {401} */ (response?.status ?? 0)];
  throw new Error(answer ? (word(name) ?? answer.error) : word("unreachable"));
}

/**
 * Do something that may fail, and say why if it does.
 * @param {() => unknown} deed
 */
export async function attempt(deed) {
  try {
    await deed();
    setText(byId("household-problem"), "");
  } catch (error) {
    setText(byId("household-problem"), error instanceof Error ? error.message : "");
  }
}

/**
 * It is off until its deed is done, so that a second tap does nothing.
 * @param {string} className
 * @param {() => unknown} deed
 * @param {(string | Node)[]} children
 */
export function button(className, deed, ...children) {
  const element = Object.assign(make("button", className, ...children), { type: "button" });
  element.onclick = async () => {
    element.disabled = true;
    await attempt(deed);
    element.disabled = false;
  };
  return element;
}

/** @param {[value: string, text: string][]} options */
export function choice(options) {
  return make(
    "select",
    "",
    ...options.map(([value, text]) => Object.assign(make("option", "", text), { value })),
  );
}

/**
 * @param {string} text
 * @param {HTMLElement} field
 */
export function labelled(text, field) {
  return make("label", "", make("span", "", text), field);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} parts
 */
export function showParts(title, ...parts) {
  setText(byId("household-title"), title);
  setChildren(byId("household-parts"), parts);
}

/** @param {string} link The page loads again at it. */
export function follow(link) {
  location.hash = new URL(link).hash;
}

/** The phone's own Back button then leads to the list. */
export function leaveList() {
  if (history.state !== "form") history.pushState("form", "");
}
