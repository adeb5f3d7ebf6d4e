/** The screen on which somebody with no seat taps themselves, or types a new name. */

import { byId, make, portraitOf, setChildren, setText, words } from "./dom.js";

/** They are kept, so that a finger that is on one when the list changes still taps it. */
const buttons = new Map();

/**
 * @param {Wire.Choices} message
 * @param {(wish: Partial<Wire.Sit>) => void} sit
 */
export function showChoices(message, sit) {
  setText(byId("choices-title"), message.title);
  setText(byId("choices-note"), message.note);
  const shown = message.choices.map((choice) => {
    const { seat, person, name } = choice;
    const id = JSON.stringify(choice);
    const face = choice.portrait ? portraitOf(choice) : [make("i", "portrait", [...name][0])];
    const remark = choice.is_taken ? [make("small", "", words["has-a-seat"])] : [];
    const button = buttons.get(id) ?? make("button", "", ...face, make("b", "", name), ...remark);
    buttons.set(id, button);
    button.classList.toggle("taken", choice.is_taken);
    button.onclick = () => sit({ seat, person });
    return button;
  });
  setChildren(byId("people"), shown);
  byId("newcomer").hidden = !message.takes_names;
  byId("newcomer").onsubmit = (event) => {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (byId("name"));
    field.value = field.value.trim();
    if (field.reportValidity()) sit({ name: field.value });
  };
  byId("another").hidden = !message.doubted;
  byId("another").onclick = () => sit({ name: message.doubted, is_another: true });
  byId("start-over").hidden = !(message.doubted || message.is_waiting);
  byId("watch").hidden = !byId("start-over").hidden;
  byId("watch").onclick = () => sit({ watches: true });
  byId("start-over").onclick = () => sit({});
}
