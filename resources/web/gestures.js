/** Turns taps, drags, pinches and keys into gestures for the host. */

import { byId, words } from "./dom.js";

const DRAG_PIXELS = 6;
const HOLD_MS = 450;
const DOUBLE_TAP_MS = 350;
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/**
 * @typedef {object} Press
 * @property {Point} start
 * @property {number[]} keys Those under the finger: a piece, a whole set, or none.
 * @property {Map<number, HTMLElement>} carried The copies that follow the finger, once it drags.
 * @property {boolean} isTap
 * @property {number} holdTimer
 */

/** @param {EventTarget | null} target */
function keysAt(target) {
  const keys =
    target instanceof Element && target.closest("[data-keys]")?.getAttribute("data-keys");
  return keys ? keys.split(",").map(Number) : [];
}

/** @param {DOMRect} rect */
function centreOf(rect) {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

export class Gestures {
  #table;
  #act;
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  /** @type {Press | null} */
  #press = null;
  #lastTap = { key: Number.NaN, time: 0 };

  /**
   * @param {import("./table.js").Table} table
   * @param {(gesture: Wire.PageGesture) => void} act
   */
  constructor(table, act) {
    this.#table = table;
    this.#act = act;
    for (const area of [byId("shared"), byId("own")]) {
      area.addEventListener("pointerdown", (event) => this.#down(event, area));
      area.addEventListener("pointermove", (event) => this.#move(event));
      area.addEventListener("pointerup", (event) => this.#up(event));
      area.addEventListener("pointercancel", () => this.cancel());
      // Otherwise a quick drag counts as a fling, and the next tap only stops it.
      area.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
      area.addEventListener("contextmenu", (event) => event.preventDefault());
      area.addEventListener("keydown", (event) => this.#key(event));
      // A key or a screen reader clicks with no pointer.
      area.addEventListener("click", (event) => event.detail || this.#click(event.target));
    }
    byId("send").addEventListener("click", () => this.#send());
    byId("whole-table").addEventListener("click", () => {
      for (const zone of table.zones.values()) zone.view.zoom = 1;
      table.draw();
    });
  }

  /** Let go of whatever is being dragged. */
  cancel() {
    this.#fingers.clear();
    this.#endPress();
  }

  /** @param {number[]} keys */
  select(keys) {
    this.#table.selected = keys;
    this.showSelection();
    this.#table.draw();
  }

  showSelection() {
    const first = this.#table.pieces.get(this.#table.selected[0]);
    byId("send").hidden = !first || !document.body.classList.contains("can-move");
    byId("send").textContent = words[first?.is_target ? "take-back" : "put-down"];
  }

  /**
   * @param {PointerEvent} event
   * @param {HTMLElement} area
   */
  #down(event, area) {
    if (event.button || event.target === byId("whole-table")) return;
    const start = { x: event.clientX, y: event.clientY };
    // The piece under the finger may be redrawn in mid-drag, and the area never is.
    area.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, start);
    this.#endPress();
    if (this.#fingers.size === 1) {
      const holdTimer = setTimeout(() => this.#hold(), HOLD_MS);
      this.#press = {
        start,
        keys: keysAt(event.target),
        carried: new Map(),
        isTap: true,
        holdTimer,
      };
    }
  }

  /** A piece that is held takes along those on its right. */
  #hold() {
    const press = this.#press;
    const run =
      press?.isTap && press.keys.length === 1 && this.#table.pieces.get(press.keys[0])?.run;
    if (press && run && run.length > 1) {
      press.isTap = false;
      this.select(run);
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [before, now, press] = [
      this.#fingers.get(event.pointerId),
      { x: event.clientX, y: event.clientY },
      this.#press,
    ];
    if (!before) return;
    this.#fingers.set(event.pointerId, now);
    const other = [...this.#fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const factor =
        Math.hypot(now.x - other.x, now.y - other.y) /
        (Math.hypot(before.x - other.x, before.y - other.y) || 1);
      this.#zoom(other, factor, { x: 0, y: 0 });
    } else if (
      press &&
      (press.carried.size || Math.hypot(now.x - press.start.x, now.y - press.start.y) > DRAG_PIXELS)
    ) {
      press.isTap = false;
      if (press.keys.length) this.#carry(press, now);
      else this.#zoom(press.start, 1, { x: now.x - before.x, y: now.y - before.y });
    }
  }

  /**
   * @param {Point} centre
   * @param {number} factor
   * @param {Point} shift
   */
  #zoom(centre, factor, shift) {
    const view = this.#table.zoneAt(centre);
    if (view?.zone.kind === "table") {
      view.zoomBy(factor, centre, shift);
      this.#table.draw(new Map());
    }
  }

  /**
   * @param {Press} press
   * @param {Point} point
   */
  #carry(press, point) {
    const { selected } = this.#table;
    if (!press.carried.size) {
      const keys =
        press.keys.length === 1 && selected.includes(press.keys[0]) ? selected : press.keys;
      const held = this.#table.button(press.keys[0])?.getBoundingClientRect();
      for (const [index, key] of keys.entries()) {
        const button = this.#table.button(key);
        if (!button || !held) continue;
        const copy = /** @type {HTMLElement} */ (button.cloneNode(true));
        const left = held.x + (index - keys.indexOf(press.keys[0])) * held.width;
        Object.assign(copy.style, {
          left: `${left}px`,
          top: `${held.y}px`,
          width: `${held.width}px`,
          height: `${held.height}px`,
        });
        copy.classList.add("carried");
        button.classList.add("ghost");
        document.body.append(copy);
        press.carried.set(key, copy);
      }
    }
    for (const copy of press.carried.values())
      copy.style.transform = `translate(${point.x - press.start.x}px, ${point.y - press.start.y}px)`;
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#fingers.delete(event.pointerId);
    const [press, point] = [this.#press, { x: event.clientX, y: event.clientY }];
    if (press?.carried.size) {
      const from = this.#table.rects();
      for (const [key, copy] of press.carried) from.set(key, copy.getBoundingClientRect());
      const keys = [...press.carried.keys()];
      const place = this.#table
        .zoneAt(point)
        ?.placeAt(centreOf(/** @type {DOMRect} */ (from.get(keys[0]))), keys.length);
      if (place) this.#drop(keys, place);
      this.#table.draw(from);
    } else if (press?.isTap) {
      this.#tap(press.keys, point);
    }
    this.#endPress();
  }

  #endPress() {
    clearTimeout(this.#press?.holdTimer);
    for (const [key, copy] of this.#press?.carried ?? []) {
      copy.remove();
      this.#table.button(key)?.classList.remove("ghost");
    }
    this.#press = null;
  }

  /** @param {EventTarget | null} target */
  #click(target) {
    const { selected, zones } = this.#table;
    const table = [...zones.values()].find((view) => view.zone.kind === "table")?.zone;
    if (table && selected.length && target instanceof Element && target.matches(".new-set")) {
      this.#drop(selected, [table.name, table.rows, 0]);
    } else {
      this.#tap(keysAt(target), null);
    }
  }

  /**
   * A tap selects, and a tap on a target or on the felt places the selection there.
   * @param {number[]} keys
   * @param {Point | null} point
   */
  #tap(keys, point) {
    const { selected, pieces } = this.#table;
    const piece = keys.length === 1 ? pieces.get(keys[0]) : undefined;
    const isDouble =
      point && piece?.key === this.#lastTap.key && Date.now() - this.#lastTap.time < DOUBLE_TAP_MS;
    this.#lastTap = { key: piece?.key ?? Number.NaN, time: Date.now() };
    if (piece && selected.includes(piece.key)) {
      if (isDouble) this.#send();
      else this.select(selected.filter((key) => key !== piece.key));
    } else if (selected.length && (piece ? piece.is_target : !keys.length)) {
      /** @type {Wire.Drop["place"] | undefined} */
      const after = piece && [piece.zone.name, piece.row, piece.column + 0.4];
      const place = point ? this.#table.zoneAt(point)?.placeAt(point, selected.length) : after;
      if (place) this.#drop(selected, place);
      this.#table.draw();
    } else if (piece) {
      this.#act({ type: "tap", key: piece.key });
      this.select([
        ...selected.filter((key) => pieces.get(key)?.is_target === piece.is_target),
        piece.key,
      ]);
    } else if (keys.length) {
      this.select(keys);
    }
  }

  /**
   * The arrows move the selection by one cell, and Esc lets go of it.
   * @param {KeyboardEvent} event
   */
  #key(event) {
    const step = ARROWS[/** @type {keyof typeof ARROWS} */ (event.key)];
    const keys = this.#table.selected;
    const first = this.#table.pieces.get(keys[0]);
    if (event.key === "Escape") this.select([]);
    if (step && first) {
      const place = /** @type {Wire.Drop["place"]} */ ([
        first.zone.name,
        Math.max(0, first.row + step[0]),
        Math.max(0, first.column + step[1] * 1.2),
      ]);
      this.#act({ type: "drop", keys, place });
    }
  }

  /**
   * @param {number[]} keys
   * @param {Wire.Drop["place"]} place
   */
  #drop(keys, place) {
    this.#table.selected = [];
    for (const key of keys) this.#table.zones.get(place[0])?.ranks.delete(key);
    this.showSelection();
    this.#act({ type: "drop", keys, place });
  }

  #send() {
    this.#act({ type: "send", keys: this.#table.selected });
  }
}
