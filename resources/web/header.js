/** What surrounds the pieces: the players, the clock, the facts, the status and the commands. */

import { byId, isShort, make, portraitOf, setChildren, setMode, setText, words } from "./dom.js";

const GROUPS = ["main", "tools", "choice", "keypad", "menu", "notice", "prompt"];
const PRIMARY = ["commit", "answer", "next", "next-step"];
const BUBBLE_MS = 3000;
export const HURRY_SECONDS = 10;

/** @type {Map<string, HTMLButtonElement>} */
const buttons = new Map();
/** @type {Wire.PagePlayer[]} */
let seated = [];
let turnSeconds = 0;
let [answered, bubbleTimer] = [0, 0];

/** @param {Wire.Show} show */
export function showReaction({ state, content }) {
  const seat = content.players.findIndex((each) => each.says);
  if (seat < 0 || state === answered) return;
  answered = state;
  showBubble(seat, content.players[seat].says);
}

/**
 * @param {number} seat
 * @param {string} text
 */
export function showBubble(seat, text) {
  const [bubble, player] = [byId("bubble"), seated[seat]];
  if (!player) return;
  setChildren(bubble, [...portraitOf(player), make("b", "", player.name), make("span", "", text)]);
  bubble.style.background = `var(--seat-${seat})`;
  bubble.hidden = false;
  clearTimeout(bubbleTimer);
  bubbleTimer = setTimeout(() => bubble.toggleAttribute("hidden", true), BUBBLE_MS);
}

/** @param {Wire.PageContent} content */
export function showHeader(content) {
  seated = content.players;
  const players = content.players.map((player, seat) => {
    const you = player.name.toLowerCase() === words.you ? "" : words.you;
    const remark = player.is_mine ? you : player.absence;
    const aside = [make("em", "", remark), make("small", "", content.round && player.score)];
    const count = make("b", player.has_few ? "few" : "", String(player.pieces));
    const item = make(
      "li",
      player.is_in_turn ? "in-turn" : "",
      make("div", "", ...portraitOf(player), make("span", "", player.name)),
      make("div", "", ...aside, count),
    );
    item.classList.toggle("away", Boolean(player.absence));
    item.classList.toggle("own", player.is_mine && Boolean(you));
    item.style.setProperty("--seat", `var(--seat-${seat})`);
    item.setAttribute("aria-current", String(player.is_in_turn));
    return item;
  });
  setChildren(byId("players"), players);
  setMode("many-players", players.length > 3);
  setMode("most-players", players.length > 4);
  setMode(
    "has-line",
    content.zones.some((zone) => zone.name === "line"),
  );
  setMode(
    "has-number-line",
    content.facts.some((fact) => fact.is_large),
  );
  setText(byId("title"), content.title);
  setText(byId("round"), content.round);
  setChildren(
    byId("facts"),
    content.facts.map((fact) =>
      make("li", fact.is_lit ? "lit" : "", fact.is_large ? make("b", "", fact.text) : fact.text),
    ),
  );
  byId("status").classList.toggle("warning", content.is_warning);
  setText(byId("status"), content.status);
  setText(byId("question"), content.question);
  byId("to-read").hidden = !content.notice;
  setText(byId("to-read-text"), content.notice);
  turnSeconds = content.turn_seconds;
  document.body.classList.toggle("can-move", content.can_move);
}

/** @param {number | null} seconds */
export function showClock(seconds) {
  setText(
    byId("clock"),
    seconds === null ? "" : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
  );
  const isHurried = seconds !== null && seconds <= HURRY_SECONDS;
  byId("clock").classList.toggle("warning", isHurried);
  byId("players").classList.toggle("hurried", isHurried);
  byId("players").style.setProperty(
    "--left",
    String((seconds ?? 0) / (turnSeconds || seconds || 1)),
  );
}

/**
 * A short screen has room for one row of tools, and the sorts go into the menu.
 * @param {Wire.PageCommand} command
 */
function groupOf({ name, group }) {
  return isShort.matches && name.startsWith("sort-") ? "menu" : group;
}

/**
 * @param {Wire.PageCommand[]} commands
 * @param {(name: string) => void} run
 */
export function showCommands(commands, run) {
  // "Replay" stands in the place of "Reset" until there is something to reset.
  const canReset = commands.some((each) => each.name === "reset" && each.is_enabled);
  const hasReplay = commands.some((each) => each.name === "replay");
  const leftOut = canReset ? "replay" : hasReplay ? "reset" : "";
  setMode(
    "has-keypad",
    commands.some((each) => each.group === "keypad"),
  );
  for (const group of GROUPS) {
    const own = commands
      .filter((command) => groupOf(command) === group && command.name !== leftOut)
      .map((command) => {
        const button =
          buttons.get(command.name) ??
          make("button", PRIMARY.includes(command.name) ? "primary" : "");
        button.dataset.command = command.name;
        button.onclick = () => run(command.name);
        button.disabled = !(command.is_enabled || command.says_why);
        button.setAttribute("aria-disabled", String(!command.is_enabled));
        // The digits of a label stay on one line.
        setText(button, command.label.replace(/(\d) (?=\d)/g, "$1\u00a0"));
        buttons.set(command.name, button);
        return button;
      });
    setChildren(byId(`${group}-commands`), own);
  }
}

/**
 * The keypad answers to a real keyboard too. Enter may come before the host has enabled its button.
 * @param {KeyboardEvent} event
 * @param {(name: string) => void} run
 */
export function typeOnKeypad(event, run) {
  const names = /** @type {Record<string, string>} */ ({ Enter: "answer", Backspace: "erase" });
  const name = names[event.key] ?? event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1] ?? event.key;
  const button = buttons.get(name);
  if (event.ctrlKey || event.metaKey || !button?.closest("#keypad-commands")) return;
  event.preventDefault();
  run(name);
}
