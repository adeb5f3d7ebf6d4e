/** The sheet of the scores and the log. It opens by itself at the end of a round. */

import { byId, make, portraitOf, setChildren, setText, words } from "./dom.js";
import { showPicture } from "./pictures.js";

/** Time to see the last piece land, and to read the call. */
const SCORES_DELAY_MS = 1600;

const sheet = byId("sheet");
let [wasRoundOver, timer] = [false, 0];

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  if (isOpen === sheet.hasAttribute("open")) return;
  sheet.toggleAttribute("open", isOpen);
  byId("veil").hidden = !isOpen;
  byId("game").setAttribute("aria-hidden", String(isOpen));
  (isOpen ? sheet : byId("open-menu")).focus();
}

/**
 * @param {() => void} askForNextRound
 * @param {(turn: number) => void} recall
 * @param {(line: number) => void} react
 */
export function connectSheet(askForNextRound, recall, react) {
  addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
  byId("game").addEventListener("focusin", () => sheet.hasAttribute("open") && sheet.focus());
  byId("lines").addEventListener("click", ({ target }) => {
    const line = [...byId("lines").children].indexOf(/** @type {Element} */ (target));
    if (line < 0) return;
    setOpen(false);
    react(line);
  });
  byId("log").addEventListener("click", ({ target }) => {
    const turn = target instanceof Element && target.closest("button")?.dataset.turn;
    if (!turn) return;
    setOpen(false);
    recall(Number(turn));
  });
  byId("open-menu").onclick = () => setOpen(true);
  byId("close").onclick = () => setOpen(false);
  byId("menu-commands").addEventListener("click", () => setOpen(false));
  byId("next-round").onclick = byId("go-on").onclick = askForNextRound;
  byId("log").setAttribute("aria-label", words.log);
}

export function closeSheet() {
  clearTimeout(timer);
  byId("call").hidden = true;
  setOpen(false);
}

function endCall() {
  byId("call").hidden = true;
  setOpen(true);
}

/** @param {string} address */
function image(address) {
  return showPicture(Object.assign(make("img", ""), { alt: "" }), address);
}

/** @param {Wire.PageLogLine} line */
function logItem(line) {
  const button = make("button", "", make("p", "", line.text), ...line.pictures.map(image));
  button.disabled = !line.can_replay;
  button.dataset.turn = String(line.turn);
  button.style.borderColor = `var(--seat-${line.seat})`;
  return make("li", "", button);
}

/** @param {Wire.PageContent} content */
export function fillSheet(content) {
  setText(byId("headline"), content.headline);
  setText(byId("rules"), content.rules);
  setText(byId("score-heading"), content.score_heading);
  setText(byId("round-heading"), content.players[0]?.round_score ? words["this-round"] : "");
  if (byId("lines").children.length !== content.lines.length) {
    setChildren(
      byId("lines"),
      content.lines.map((line) => make("button", "", line)),
    );
  }
  const rows = content.players.map((player) => {
    return make(
      "tr",
      "",
      make("th", "", ...portraitOf(player), player.name, make("em", "", player.absence)),
      make("td", "", player.round_score),
      make("td", "", player.score),
    );
  });
  setChildren(byId("scores"), rows);
  const holders = content.players.filter((each) => each.leftovers.length);
  setChildren(
    byId("leftovers"),
    holders.map((each) => make("li", "", make("p", "", each.name), ...each.leftovers.map(image))),
  );
  setChildren(byId("log"), content.log.map(logItem).reverse());
  setChildren(
    byId("story"),
    content.story.map((line) => make("li", "", line)),
  );
  byId("menu-commands").hidden = content.is_round_over;
  const isBetweenRounds = content.is_round_over && !content.is_over;
  byId("next-round").hidden = byId("go-on").hidden = !isBetweenRounds || content.awaited !== "";
  const isAtServer = document.body.classList.contains("at-server");
  byId("leaving").hidden = !isAtServer || content.is_over || !content.lines.length;
  const footnote =
    content.is_over && !isAtServer ? words["play-again"] : isBetweenRounds ? content.awaited : "";
  const isNowWaiting = footnote && footnote === content.awaited && !byId("footnote").textContent;
  setText(byId("footnote"), footnote);
  if (isNowWaiting && sheet.hasAttribute("open"))
    byId("footnote").scrollIntoView({ block: "center" });
  if (isBetweenRounds && content.awaited) setText(byId("status"), content.awaited);
  const isRoundOver = content.is_round_over;
  if (isRoundOver !== wasRoundOver) {
    closeSheet();
    setText(byId("call"), content.call);
    byId("call").hidden = !content.call;
    if (isRoundOver) timer = setTimeout(endCall, SCORES_DELAY_MS);
  }
  wasRoundOver = isRoundOver;
}
