/** A class's own screens: the names to choose from, and the card between problems. */

import { byId, make, setChildren, setText } from "./dom.js";

/** They are kept, so that a finger that is on one when the list changes still taps it. */
const buttons = new Map();

/**
 * @param {Wire.RosterName[]} names
 * @param {(pupil: number) => void} claim
 */
export function showRoster(names, claim) {
  const shown = names.map(({ pupil, name, is_taken }) => {
    const button = buttons.get(pupil) ?? make("button", "");
    buttons.set(pupil, button);
    setText(button, name);
    return Object.assign(button, { disabled: is_taken, onclick: () => claim(pupil) });
  });
  setChildren(byId("names"), shown);
}

/** @param {Wire.Standby} standby */
export function showStandby({ name, lines }) {
  setText(byId("pupil"), name);
  byId("standby-lines").replaceChildren(...lines.map((line) => make("p", "", line)));
}
