/** The page's elements and its words. Text is only ever set as text. */

export const language =
  navigator.languages.map((each) => each.slice(0, 2)).find((each) => ["en", "fr"].includes(each)) ??
  "en";

/** @type {Record<string, string>} */
export const words = {};

/** As in page.css. */
export const isShort = matchMedia("(max-height: 560px)");

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(string | Node)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * A screen reader says a text again whenever it is set, so an equal one is left alone.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Give an element these children. Those that stay in order are not moved, and keep the focus.
 * @param {HTMLElement} parent
 * @param {Element[]} children
 */
export function setChildren(parent, children) {
  for (const old of [...parent.children]) {
    if (!children.includes(old)) old.remove();
  }
  children.forEach((child, index) => {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  });
}

export async function loadWords() {
  Object.assign(words, await (await fetch(`words-${language}.json`)).json());
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = words[element.getAttribute("data-word") ?? ""];
  }
}

/** @param {{portrait: string}} player */
export function portraitOf({ portrait }) {
  const image = { src: `portraits/${portrait}.svg`, alt: "" };
  return portrait ? [Object.assign(make("img", "portrait"), image)] : [];
}

/**
 * @param {string} name A class of the body.
 * @param {unknown} isOn
 */
export function setMode(name, isOn) {
  document.body.classList.toggle(name, Boolean(isOn));
}
