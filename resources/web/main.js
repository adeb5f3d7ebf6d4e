/** The page: it shows what the host sends, and reports gestures. It knows no rule. */

import { showChoices } from "./choices.js";
import { Connection } from "./connection.js";
import { byId, loadWords, setMode, setText, words } from "./dom.js";
import { Gestures } from "./gestures.js";
import {
  HURRY_SECONDS,
  showBubble,
  showClock,
  showCommands,
  showHeader,
  showReaction,
  typeOnKeypad,
} from "./header.js";
import { openHousehold } from "./household.js";
import { remember } from "./memory.js";
import { showRoster, showStandby } from "./roster.js";
import { share } from "./share.js";
import { closeSheet, connectSheet, fillSheet } from "./sheets.js";
import { play, signal } from "./signals.js";
import { offerToRead } from "./speech.js";
import { Table } from "./table.js";
import { dropSecondTaps } from "./taps.js";

/** A shorter loss of the connection goes unsaid. */
const PATIENCE_MS = 1500;

const codeField = /** @type {HTMLInputElement} */ (byId("code"));
const table = new Table();
const gestures = new Gestures(table, act);
/** @type {Connection} */
let connection;
let state = 0;
let acts = 0;
/** @type {Wire.PageCommand[]} */
let commands = [];
let playingAt = "";
let lostTimer = 0;
let isSeated = false;
let isReplaying = false;
/** @type {Wire.PageGesture[]} */
const unanswered = [];

/** @param {"join" | "choices" | "lobby" | "roster" | "standby" | "household" | "game"} name */
function showScreen(name) {
  for (const screen of document.querySelectorAll("body > .card, #game")) {
    screen.toggleAttribute("hidden", screen.id !== name);
  }
}

/** @param {string} text */
function showNotice(text) {
  byId("notice").hidden = !text;
  if (byId("notice").textContent === text) return;
  setText(byId("notice"), text);
  table.draw(new Map());
}

/** @param {Wire.PageGesture} gesture */
function act(gesture) {
  acts++;
  if (gesture.type === "drop" || gesture.type === "insert") table.pending.set(acts, gesture);
  if (connection.isSeated) connection.send({ type: "act", state, number: acts, gesture });
}

/** The drops that were under way when the connection ended are made again, if the turn is the same. */
function opened() {
  setMode("at-server", connection.isServer);
  setMode("has-household", connection.isServer && remember("household"));
  unanswered.push(...table.pending.values());
  table.pending.clear();
}

/** @param {Wire.ToGuest} message */
function received(message) {
  // A page that had a seat may come back to none, if that has resigned meanwhile.
  if (message.type === "show" && (!isSeated || lostTimer)) showOnline("");
  if (message.type === "seating") takeSeat(message);
  else if (message.type === "roster" || message.type === "standby") showCard(message);
  else if (message.type === "choices") showCard(message);
  else if (message.type === "show") show(message);
  else if (message.type === "said") showBubble(message.seat, message.text);
  else if (message.type === "clock") tick(message.seconds);
  else if (message.type === "bye" && message.reason === "adjourned") {
    showNotice(wordFor("adjourned"));
  } else if (message.type === "bye" && message.reason === "cannot-save") {
    showNotice(wordFor("cannot-save"));
  }
}

/** @param {string} notice */
function showOnline(notice) {
  clearTimeout(lostTimer);
  lostTimer = 0;
  showNotice(notice);
  document.body.classList.remove("offline");
}

/** @param {number} pupil */
function claim(pupil) {
  connection.send({ type: "claim", pupil });
}

/** @param {Partial<Wire.Sit>} wish */
function sit(wish) {
  connection.send({ type: "sit", ...wish });
}

/** @param {Extract<Wire.ToGuest, { type: "roster" | "standby" | "choices" }>} message */
function showCard(message) {
  if (message.type === "roster") showRoster(message, claim);
  else if (message.type === "standby") showStandby(message, runCommand);
  else showChoices(message, sit);
  isSeated = false;
  showOnline("");
  gestures.cancel();
  closeSheet();
  showScreen(message.type);
}

/** @param {number | null} seconds */
function tick(seconds) {
  showClock(seconds);
  if (seconds === HURRY_SECONDS && document.body.classList.contains("can-move")) play("hurry");
}

/** @param {Wire.Seating} seating */
function takeSeat(seating) {
  showOnline(seating.paused ? words.paused : seating.covered ? words.covered : "");
  document.body.classList.toggle("paused", seating.paused);
  setText(byId("own-name"), seating.setup.seats[seating.seat].name);
  if (!isSeated) showScreen("lobby");
  isSeated = true;
}

/** @param {Wire.Show} message */
function show(message) {
  const { content } = message;
  for (const number of table.pending.keys())
    if (number <= message.done) table.pending.delete(number);
  if (message.state !== state && document.body.classList.contains("can-move")) {
    gestures.cancel();
    table.selected = [];
  }
  // Pieces that were sent to another zone are no longer selected.
  const zoneOf = new Map(
    content.zones.flatMap((zone) => zone.pieces.map((piece) => [piece.key, zone.name])),
  );
  table.selected = table.selected.filter(
    (key) => zoneOf.get(key) === table.pieces.get(key)?.zone.name,
  );
  const again = unanswered.splice(0);
  const isSameTurn = message.state === state;
  state = message.state;
  setMode("watching", !content.zones.some((zone) => zone.kind === "rack"));
  playingAt = location.hash;
  showScreen("game");
  showHeader(content);
  offerToRead(content.spoken);
  byId("nudge").hidden = !(connection.isServer && content.nudge);
  // It holds no secret: the other player's browser remembers their own.
  const awaited = content.players.findIndex((each) => each.is_in_turn);
  byId("nudge").onclick = () =>
    share(content.nudge, `${location.origin}/#${connection.tableId}-${awaited}`);
  showReaction(message);
  commands = content.commands;
  const hasMenu = commands.some((each) => each.group === "menu") || connection.isServer;
  byId("open-menu").hidden = !(hasMenu || content.players.length);
  showCommands(commands, runCommand);
  fillSheet(content);
  if (isSameTurn) again.forEach(act);
  table.show(content.zones, state, content.is_replaying);
  gestures.showSelection();
  signal(message, connection.isClass);
  isReplaying = content.is_replaying;
}

/** @param {string} name */
function runCommand(name) {
  if (name === "reset") for (const zone of table.zones.values()) zone.layout.lines.forgetMoves();
  act({ type: "command", name });
  gestures.select([]);
}

/** A server and a sprint have words of their own, where they need any. @param {string} reason */
function wordFor(reason) {
  const prefix = connection.isServer ? "server-" : connection.isClass ? "class-" : "";
  return words[prefix + reason] ?? words[reason] ?? "";
}

/** @param {string} key */
function household(key) {
  showOnline("");
  showScreen("household");
  openHousehold(key);
}

function lost() {
  lostTimer ||= setTimeout(() => {
    document.body.classList.add("offline");
    const explained = ["adjourned", "cannot-save"].map(wordFor);
    const isExplained = explained.includes(byId("notice").textContent || "none");
    if (!isExplained) showNotice(wordFor("unreachable"));
  }, PATIENCE_MS);
}

/** @param {string} reason */
function unseated(reason) {
  showOnline("");
  isSeated = false;
  closeSheet();
  showScreen("join");
  document.title = "Tablée";
  const needsCode =
    !connection.isServer && ["", "wrong-code", "slow-down", "closed"].includes(reason);
  byId("enter").hidden =
    connection.isServer && !["elsewhere", "handed-over", "withdrawn", "full"].includes(reason);
  if (!reason || reason === "closed") codeField.value = "";
  byId("code-field").hidden = codeField.disabled = !needsCode;
  byId("problem").className = ["handed-over", "withdrawn", "resigned"].includes(reason)
    ? ""
    : "warning";
  const atServer = reason === "withdrawn" ? "watch" : "server-come-back";
  setText(byId("enter"), words[connection.isServer ? atServer : "enter"]);
  setText(byId("problem"), wordFor(reason));
}

byId("join").addEventListener("submit", (event) => {
  event.preventDefault();
  byId("problem").className = "";
  setText(byId("problem"), words.connecting);
  connection.join(codeField.disabled ? null : codeField.value);
});
// Scanning the code of another table changes only the end of the address.
addEventListener("hashchange", () => location.reload());
byId("game").addEventListener("pointerdown", ({ target }) => {
  const isCommand = target instanceof Element && target.closest("nav, header");
  if (isReplaying && !isCommand) act({ type: "skip" });
});
addEventListener("keydown", (event) => typeOnKeypad(event, runCommand), true);
// Some phones report their new size a moment after they have been turned.
addEventListener("resize", () => {
  showCommands(commands, runCommand);
  table.draw(new Map());
  setTimeout(() => table.draw(), 300);
});
byId("game").addEventListener("click", () => history.state || history.pushState("playing", ""));
addEventListener("popstate", () => {
  if (history.state || byId("game").hidden || location.hash !== playingAt) return;
  if (confirm(words.leave)) history.back();
  else history.pushState("playing", "");
});
byId("notice").onclick = () =>
  connection.isSeated && !document.body.classList.contains("paused") && showNotice("");
byId("sit-down").onclick = byId("not-me").onclick = () => sit({});
byId("hand-over").onclick = () => connection.send({ type: "leave" });
byId("resign").onclick = () => {
  if (!confirm(words["server-ask-resign"])) return;
  closeSheet();
  connection.send({ type: "leave", resigns: true });
};
for (const button of document.querySelectorAll(".my-games")) {
  button.addEventListener("click", () => {
    location.hash = encodeURIComponent(remember("household"));
  });
}
dropSecondTaps();
if (window.PointerEvent) {
  loadWords().then(() => {
    byId("loading").remove();
    connectSheet(
      () => connection.send({ type: "ready", state }),
      (turn) => act({ type: "recall", turn }),
      (line) => connection.send({ type: "react", line }),
    );
    connection = new Connection({ received, lost, unseated, opened, household });
  });
}
