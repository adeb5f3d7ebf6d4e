/** Turns taps, drags, pinches and keys into gestures for the host. */

import { byId, words } from "./dom.js";

const DRAG_PIXELS = 6;
/** On a table that scrolls, a finger must rest this long on a tile to pick it up. */
const PICK_UP_MS = 200;
const HOLD_MS = 450;
/** A carried piece this near the table's edge scrolls it. */
const EDGE_PIXELS = 16;
const DOUBLE_TAP_MS = 350;
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/**
 * @typedef {object} Press
 * @property {number} finger
 * @property {Point} start
 * @property {number} time
 * @property {boolean} isPan
 * @property {import("./zone.js").Aim} [aim] The place that is shown.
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

export class Gestures {
  #table;
  #act;
  /** Those that came down on the table. @type {Map<number, Point>} */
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
      area.addEventListener("pointercancel", ({ pointerId }) => {
        this.#fingers.delete(pointerId);
        if (pointerId === this.#press?.finger) this.#endPress();
      });
      // Otherwise a quick drag counts as a fling, and the next tap only stops it.
      area.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
      area.addEventListener("contextmenu", (event) => event.preventDefault());
      area.addEventListener("keydown", (event) => this.#key(event));
      // A key or a screen reader clicks with no pointer.
      area.addEventListener("click", (event) => event.detail || this.#click(event.target));
    }
    byId("send").addEventListener("click", () => this.#send());
    byId("whole-table").addEventListener("click", () => {
      for (const zone of table.zones.values()) zone.layout.zoom = 1;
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
    const word = document.body.classList.contains("can-move") ? this.#sendWord() : "";
    byId("send").hidden = !word;
    byId("send").textContent = words[word] ?? "";
  }

  /** What the button beside the status would do with the selection, if anything. */
  #sendWord() {
    const pieces = this.#table.selected.flatMap((key) => this.#table.pieces.get(key) ?? []);
    if (!pieces[0]?.is_target) return pieces.length ? "put-down" : "";
    const [{ zone, key }, last] = [pieces[0], pieces[pieces.length - 1]];
    if (zone.kind !== "table") return zone.name === "line" ? "take-back" : "";
    const set = zone.outlines.find(({ keys }) => keys.includes(key));
    if (!set?.keys.includes(last.key)) return "join-set";
    return pieces.every((each) => each.mark === "mine") ? "take-back" : "";
  }

  /**
   * @param {PointerEvent} event
   * @param {HTMLElement} area
   */
  #down(event, area) {
    const { target, pointerId: finger } = event;
    const isCommand = target instanceof Element && target.closest("#whole-table, #to-read");
    if (event.button || isCommand || this.#press?.carried.size) return;
    const start = { x: event.clientX, y: event.clientY };
    // The piece under the finger may be redrawn in mid-drag, and the area never is.
    area.setPointerCapture(finger);
    if (this.#table.zoneAt(start)?.zone.kind === "table") this.#fingers.set(finger, start);
    this.#endPress();
    if (this.#fingers.size < 2) {
      const holdTimer = setTimeout(() => this.#hold(), HOLD_MS);
      const [keys, time, carried] = [keysAt(target), event.timeStamp, new Map()];
      this.#press = { finger, start, time, keys, carried, isTap: true, isPan: false, holdTimer };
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
    const [id, now, press] = [event.pointerId, { x: event.clientX, y: event.clientY }, this.#press];
    const [before, other] = [
      this.#fingers.get(id),
      [...this.#fingers].find(([each]) => each !== id),
    ];
    if (before) this.#fingers.set(id, now);
    if (before && other) {
      /** @param {Point} point */
      const span = ({ x, y }) => Math.hypot(x - other[1].x, y - other[1].y) || 1;
      this.#table.zoneAt(other[1])?.zoomBy(span(now) / span(before), other[1]);
      this.#table.draw(new Map());
    }
    if (press?.finger !== id) return;
    if (!(press.isPan || press.carried.size)) {
      if (Math.hypot(now.x - press.start.x, now.y - press.start.y) <= DRAG_PIXELS) return;
      press.isTap = false;
      press.isPan = this.#isPan(press, event);
    }
    if (!press.isPan) {
      this.#carry(press, now);
    } else if (before) {
      this.#table.zoneAt(press.start)?.panBy({ x: now.x - before.x, y: now.y - before.y });
      this.#table.draw(new Map());
    }
  }

  /**
   * A quick swipe, in a direction in which the table scrolls, picks no tile up.
   * @param {Press} press
   * @param {PointerEvent} event
   */
  #isPan({ keys, start, time }, event) {
    const { x = 0, y = 0 } = this.#table.zoneAt(start)?.grid.overflow ?? {};
    const isUpright = Math.abs(event.clientY - start.y) > Math.abs(event.clientX - start.x);
    const isSwipe = event.pointerType === "touch" && event.timeStamp - time < PICK_UP_MS;
    const scrolls = x > 1 || (y > 1 && isUpright);
    return !keys.length || (isSwipe && scrolls && !this.#table.selected.includes(keys[0]));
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
    this.#aim(press, point);
  }

  /**
   * Show where the carried pieces would land. At its edge, the table scrolls on by itself.
   * @param {Press} press
   * @param {Point} point
   */
  #aim(press, point) {
    const view = this.#table.zoneAt(point);
    press.aim?.view.showAim(null);
    press.aim = view?.aim(point, [...press.carried.keys()]);
    view?.showAim(press.aim ?? null);
    clearTimeout(press.holdTimer);
    const { top = 0, bottom = 0 } = view?.element.getBoundingClientRect() ?? {};
    const way = Number(point.y < top + EDGE_PIXELS) - Number(point.y > bottom - EDGE_PIXELS);
    if (!(view && way && (view.grid.overflow?.y ?? 0) > 1)) return;
    press.holdTimer = setTimeout(() => {
      view.panBy({ x: 0, y: way * view.grid.tall });
      this.#table.draw(new Map());
      this.#aim(press, point);
    }, 250);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#fingers.delete(event.pointerId);
    const press = this.#press;
    if (press?.finger !== event.pointerId) return;
    if (press.carried.size) {
      const from = this.#table.rects();
      for (const [key, copy] of press.carried) from.set(key, copy.getBoundingClientRect());
      if (press.aim) this.#drop(press.aim);
      this.#table.draw(from);
    } else if (press.isTap) {
      this.#tap(press.keys, { x: event.clientX, y: event.clientY });
    }
    this.#endPress();
  }

  #endPress() {
    clearTimeout(this.#press?.holdTimer);
    this.#press?.aim?.view.showAim(null);
    for (const [key, copy] of this.#press?.carried ?? []) {
      copy.remove();
      this.#table.button(key)?.classList.remove("ghost");
    }
    this.#press = null;
  }

  /** @param {EventTarget | null} target */
  #click(target) {
    const { selected, zones } = this.#table;
    const view = [...zones.values()].find((each) => each.zone.kind === "table");
    if (view && selected.length && target instanceof Element && target.matches(".new-set")) {
      const { name, rows } = view.zone;
      this.#drop({ view, gesture: { type: "drop", keys: selected, place: [name, rows, 0] } });
    } else {
      this.#tap(keysAt(target), null);
    }
  }

  /**
   * A tap selects, and a tap on a target or on the felt places the selection there. Tiles of the
   * table are selected together, so among those the button beside the status does the placing.
   * @param {number[]} keys
   * @param {Point | null} point
   */
  #tap(keys, point) {
    const { selected, pieces } = this.#table;
    const piece = keys.length === 1 ? pieces.get(keys[0]) : undefined;
    const isDouble =
      point && piece?.key === this.#lastTap.key && Date.now() - this.#lastTap.time < DOUBLE_TAP_MS;
    this.#lastTap = { key: piece?.key ?? Number.NaN, time: Date.now() };
    const isGathering = piece?.zone.kind === "table" && pieces.get(selected[0])?.is_target;
    if (piece && selected.includes(piece.key)) {
      if (isDouble) this.#send();
      else this.select(selected.filter((key) => key !== piece.key));
    } else if (selected.length && !isGathering && (piece ? piece.is_target : !keys.length)) {
      const aim = point && this.#table.zoneAt(point)?.aim(point, selected);
      if (aim) this.#drop(aim);
      else if (piece && !point) this.#insertAfter(piece.key, selected);
      this.#table.draw();
    } else if (piece?.is_sent_by_tap) {
      this.select([]);
      this.#act({ type: "tap", key: piece.key });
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

  /** @param {Omit<import("./zone.js").Aim, "box">} aim */
  #drop({ view, gesture }) {
    const { lines, spare } = view.layout;
    lines.move(gesture.keys, gesture.type === "drop" ? spare : null);
    if (gesture.type === "drop" && view.grid.spare) view.reveal(view.grid.spare.y);
    this.#table.selected = [];
    this.showSelection();
    this.#act(gesture);
  }

  /**
   * @param {number} anchor
   * @param {number[]} keys
   */
  #insertAfter(anchor, keys) {
    const view = this.#table.zones.get(this.#table.pieces.get(anchor)?.zone.name ?? "");
    if (view) this.#drop({ view, gesture: { type: "insert", keys, anchor, is_after: true } });
  }

  #send() {
    const keys = this.#table.selected;
    if (this.#sendWord() === "join-set")
      this.#insertAfter(keys[keys.length - 1], keys.slice(0, -1));
    else this.#act({ type: "send", keys });
  }
}
