/** What the browser remembers, or else what this page does: storage may be turned off. */

/** @type {Map<string, string>} */
const remembered = new Map();

/**
 * @param {string} name
 * @param {string} [value] Stored, if given.
 */
export function remember(name, value) {
  if (value !== undefined) remembered.set(name, value);
  try {
    if (value !== undefined) localStorage.setItem(name, value);
    return localStorage.getItem(name) ?? "";
  } catch {
    return remembered.get(name) ?? "";
  }
}
