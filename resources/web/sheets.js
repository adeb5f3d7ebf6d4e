/** The sheet of the scores and the log. It opens by itself at the end of a round. */

import { byId, make, pictures, portraitOf, setText, words } from "./dom.js";

/** Time to see the last piece land, and to read the call. */
const SCORES_DELAY_MS = 1600;

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
let [wasRoundOver, timer] = [false, 0];

/**
 * @param {() => void} askForNextRound
 * @param {(turn: number) => void} recall
 */
export function connectSheet(askForNextRound, recall) {
  byId("log").addEventListener("click", ({ target }) => {
    const turn = target instanceof Element && target.closest("button")?.dataset.turn;
    if (!turn) return;
    sheet.close();
    recall(Number(turn));
  });
  byId("open-menu").onclick = () => sheet.showModal();
  byId("close").onclick = () => sheet.close();
  byId("menu-commands").addEventListener("click", () => sheet.close());
  byId("next-round").onclick = askForNextRound;
  byId("log").setAttribute("aria-label", words.log);
}

export function closeSheet() {
  clearTimeout(timer);
  byId("call").hidden = true;
  sheet.close();
}

function endCall() {
  byId("call").hidden = true;
  sheet.showModal();
}

/** @param {string} name */
function image(name) {
  return Object.assign(make("img", ""), { src: pictures.get(name), alt: "" });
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
  const rows = content.players.map((player) => {
    return make(
      "tr",
      "",
      make("th", "", ...portraitOf(player), player.name),
      make("td", "", ...player.leftovers.map(image)),
      make("td", "", player.score),
    );
  });
  byId("scores").replaceChildren(...rows);
  byId("log").replaceChildren(...content.log.map(logItem).reverse());
  byId("story").replaceChildren(...content.story.map((line) => make("li", "", line)));
  byId("menu-commands").hidden = content.is_round_over;
  byId("next-round").hidden = !content.is_round_over || content.is_over || content.is_ready;
  setText(
    byId("footnote"),
    content.is_over ? words["play-again"] : content.is_ready ? words.ready : "",
  );
  const isRoundOver = content.is_round_over;
  if (isRoundOver !== wasRoundOver) {
    closeSheet();
    setText(byId("call"), content.call);
    byId("call").hidden = !content.call;
    if (isRoundOver) timer = setTimeout(endCall, SCORES_DELAY_MS);
  }
  wasRoundOver = isRoundOver;
}
