/** The names that a pupil chooses from, and a card of lines and commands. */

import { takePhoto } from "./camera.js";
import { byId, make, setChildren, setText } from "./dom.js";

/** They are kept, so that a finger that is on one when the list changes still taps it. */
const buttons = new Map();

/**
 * @param {Wire.Roster} roster
 * @param {(pupil: number) => void} claim
 */
export function showRoster({ title, names }, claim) {
  setText(byId("roster-title"), title);
  const shown = names.map(({ pupil, name, is_taken }) => {
    const button = buttons.get(pupil) ?? make("button", "");
    buttons.set(pupil, button);
    setText(button, name);
    return Object.assign(button, { disabled: is_taken, onclick: () => claim(pupil) });
  });
  setChildren(byId("names"), shown);
}

/**
 * @param {Wire.Standby} standby
 * @param {(name: string) => void} run
 */
export function showStandby({ name, lines, commands, is_score }, run) {
  if (byId("standby").hidden) setText(byId("upload"), "");
  setText(byId("pupil"), name);
  byId("standby-lines").className = is_score ? "score" : "";
  setChildren(
    byId("standby-lines"),
    lines.map((line) => make("p", "", line)),
  );
  const shown = commands.map((command, at) => {
    const button = buttons.get(command.name) ?? make("button", "");
    buttons.set(command.name, button);
    setText(button, command.label);
    button.dataset.answer = command.name;
    const isFirst = (is_score && !at && command.group === "main") || command.name === "solve";
    button.className = isFirst ? "primary" : "";
    const press = command.group === "photo" ? takePhoto : run;
    return Object.assign(button, { onclick: () => press(command.name) });
  });
  setChildren(byId("standby-commands"), shown);
}
