/** One zone on the page: its pieces, its outlines, and its slots. */

import { isShort, make, setChildren, words } from "./dom.js";
import { clamp, rackGrid, rowGrid } from "./geometry.js";
import { NEW_SET_CELLS } from "./set-lines.js";
import { TableGrid } from "./table-grid.js";

const MOST_ZOOM = 4;
/** The most of the window's height that the player's own pieces may take. */
const RACK_SHARES = { oneRow: 0.19, portrait: 0.36, short: 0.28, landscape: 0.4 };

/** A finger farther than this from any piece, in cells, means a place of its own. */
const REACH = 0.55;
/** So near a set, a finger is where its next tile belongs, whatever else lies there. */
const NEXT_CELL = 0.7;

/**
 * Where carried pieces would land, and the box that shows it.
 * @typedef {object} Aim
 * @property {ZoneView} view
 * @property {Wire.Drop | Wire.Insert} gesture
 * @property {Point & {cells: number}} box With no cells, it is the seam between two pieces.
 */

export class ZoneView {
  /** Only a table uses it. */
  layout = new TableGrid();
  #marker = make("div", "marker");
  #felt = make("div", "felt");
  #newSet = make("button", "new-set", words["new-set"]);
  /** @type {import("./geometry.js").Grid | null} */
  #grid = null;

  /** @param {Wire.PageZone} zone */
  constructor(zone) {
    this.zone = zone;
    this.element = make("section", `zone ${zone.kind}`, this.#felt);
    this.element.dataset.name = zone.name;
    this.element.setAttribute("aria-label", zone.title);
    if (zone.kind === "row") this.element.prepend(make("h3", "", zone.title));
  }

  get grid() {
    return this.#grid ?? this.measure();
  }

  /** Work out where the cells are. A rack takes the height that it needs. */
  measure() {
    const room = { width: this.#felt.clientWidth, height: this.#felt.clientHeight };
    if (this.zone.kind === "rack") {
      const least = Number.parseFloat(getComputedStyle(this.#felt).minWidth);
      const wayUp = innerWidth > innerHeight ? "landscape" : isShort.matches ? "short" : "portrait";
      const share = RACK_SHARES[this.zone.rows > 1 ? wayUp : "oneRow"];
      this.#grid = rackGrid(this.zone, { width: room.width, height: innerHeight * share, least });
      this.#felt.style.height = `${this.#grid.height}px`;
    } else {
      this.#grid =
        this.zone.kind === "table"
          ? this.layout.measure(this.zone, room)
          : rowGrid(this.zone, room);
    }
    return this.#grid;
  }

  /** @param {[HTMLElement, number, number][]} pieces Each with its row and column. */
  draw(pieces) {
    this.#felt.style.setProperty("--cell", `${this.grid.width}px`);
    for (const [element, row, column] of pieces) this.#put(element, row, column, 1);
    setChildren(this.#felt, [
      ...this.#slots(),
      ...this.zone.outlines.map((each) => this.#outline(each)),
      ...pieces.map(([element]) => element),
      ...(this.zone.kind === "table" ? [this.#placeNewSet()] : []),
      this.#marker,
    ]);
  }

  /**
   * @param {Point} finger In the window.
   * @param {number[]} keys The pieces that come down.
   * @returns {Aim}
   */
  aim(finger, keys) {
    const { left, top } = this.#felt.getBoundingClientRect();
    const [point, { width, tall, corner, spare }] = [
      { x: finger.x - left, y: finger.y - top },
      this.grid,
    ];
    /** @type {(at: Point, cells: number) => number} */
    const away = ({ x, y }, cells) =>
      Math.hypot(
        Math.max(0, x - point.x, point.x - x - cells * width),
        2 * Math.max(0, y - point.y, point.y - y - tall),
      );
    const reach = Math.min(REACH * width, spare ? away(spare, NEW_SET_CELLS) : width);
    const [near] = this.zone.pieces
      .filter(({ key }) => this.zone.kind !== "row" && !keys.includes(key))
      .map(({ key, row, column }) => ({ key, ...corner(row, column) }))
      .filter((each) => away(each, 1) < Math.max(NEXT_CELL * width, reach))
      .sort((a, b) => away(a, 1) - away(b, 1));
    if (near) {
      const is_after = point.x > near.x + width / 2;
      const box = { x: near.x + (is_after ? width : 0), y: near.y, cells: 0 };
      return { view: this, box, gesture: { type: "insert", keys, anchor: near.key, is_after } };
    }
    const [row, column] = this.grid.cellAt(point);
    const box = { ...corner(row, Math.round(column)), cells: spare ? NEW_SET_CELLS : keys.length };
    return {
      view: this,
      box,
      gesture: { type: "drop", keys, place: [this.zone.name, row, column] },
    };
  }

  /** @param {Aim | null} aim */
  showAim(aim) {
    const { box, gesture } = aim ?? {};
    const anchor = gesture?.type === "insert" ? gesture.anchor : Number.NaN;
    for (const [at, outline] of [...this.#felt.querySelectorAll(".outline")].entries()) {
      outline.classList.toggle("aimed-at", this.zone.outlines[at]?.keys.includes(anchor) ?? false);
    }
    this.#marker.className = box ? (box.cells ? "marker place" : "marker seam") : "marker";
    const [{ width, tall }, { x = 0, y = 0, cells = 0 }] = [this.grid, box ?? {}];
    this.#marker.style.cssText = `left:${x}px;top:${y}px;width:${cells * width}px;height:${tall}px`;
  }

  /**
   * @param {number} factor
   * @param {Point} centre In the window. What lies there stays there.
   */
  zoomBy(factor, centre) {
    const [{ left, top }, { layout }] = [this.#felt.getBoundingClientRect(), this];
    const grown = clamp(layout.zoom * factor, 1, MOST_ZOOM) / layout.zoom;
    const [x, y] = [centre.x - left, centre.y - top];
    layout.zoom = clamp(layout.zoom * factor, 1, MOST_ZOOM);
    layout.scroll = { x: (layout.scroll.x + x) * grown - x, y: (layout.scroll.y + y) * grown - y };
  }

  /** @param {Point} shift That of the pieces. */
  panBy({ x, y }) {
    this.layout.scroll = { x: this.layout.scroll.x - x, y: this.layout.scroll.y - y };
  }

  /**
   * Scroll as little as it takes to show a line.
   * @param {number} y Its top, in the zone.
   */
  reveal(y) {
    const { height, tall } = this.grid;
    this.panBy({ x: 0, y: clamp(y, 0.2 * tall, Math.max(0.2 * tall, height - 1.2 * tall)) - y });
  }

  /** Where the sets lie as on the big screen, only a keyboard needs this button. */
  #placeNewSet() {
    const { spare, width, tall } = this.grid;
    this.#newSet.classList.toggle("for-keyboard", !spare);
    this.#newSet.style.cssText = spare
      ? `left:${spare.x}px;top:${spare.y}px;width:${NEW_SET_CELLS * width}px;height:${tall}px`
      : "";
    return this.#newSet;
  }

  #slots() {
    const { kind, columns, notes } = this.zone;
    return Array.from({ length: kind === "row" ? columns : 0 }, (_, column) =>
      this.#put(make("div", "slot", make("span", "", notes[column]?.text ?? "")), 0, column, 1),
    );
  }

  /** @param {Wire.WordedOutline} outline */
  #outline(outline) {
    const element = make("div", "outline");
    element.classList.toggle("faulty", outline.is_faulty);
    element.classList.toggle("changed", outline.is_changed);
    element.classList.toggle("pointed-at", outline.is_pointed_at);
    element.classList.toggle("locked", outline.is_locked && !outline.is_faulty);
    if (outline.note) element.append(make("span", "", outline.note));
    if (outline.has_grip) {
      const grip = make("button", "grip");
      grip.dataset.keys = outline.keys.join();
      grip.setAttribute(
        "aria-label",
        words["move-set"].replace("{group}", () => outline.name),
      );
      element.append(grip);
    }
    return this.#put(element, outline.row, outline.column, outline.keys.length);
  }

  /**
   * @param {HTMLElement} element
   * @param {number} row
   * @param {number} column
   * @param {number} cells
   */
  #put(element, row, column, cells) {
    const { width, tall, corner } = this.grid;
    const { x, y } = corner(row, column);
    Object.assign(element.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${width * cells}px`,
      height: `${tall}px`,
    });
    return element;
  }
}
