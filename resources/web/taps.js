/** Drops the second of two taps on one spot, when the first has changed what lies there. */

/** These end a turn or change the screen. */
const FINAL =
  "#main-commands button:not([data-command$=-step]), #menu-commands button, #roster button, #standby button, #choices button, #household button, #next-round, #go-on";
const [AFTER_FINAL_MS, AFTER_OTHER_MS] = [700, 400];
const REACH_PIXELS = 24;

/** @type {{tap: MouseEvent, button: Element, isFinal: boolean} | null} */
let last = null;

/** @param {MouseEvent} event */
function guard(event) {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  const isClick = event.type === "click";
  if (isClick && !event.detail) return;
  if (last && Math.hypot(event.x - last.tap.x, event.y - last.tap.y) < REACH_PIXELS) {
    const since = event.timeStamp - last.tap.timeStamp;
    const isOnAnother = isClick && button !== last.button && since < AFTER_OTHER_MS;
    if (isOnAnother || (last.isFinal && since < AFTER_FINAL_MS)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
  }
  if (!isClick) return;
  const isCommand = button && !button.matches(".piece, .grip");
  last = isCommand ? { tap: event, button, isFinal: button.matches(FINAL) } : null;
}

export function dropSecondTaps() {
  addEventListener("pointerdown", guard, true);
  addEventListener("click", guard, true);
}
