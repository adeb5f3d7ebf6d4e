/** One zone on the page: its pieces, its outlines, and its slots. */

import { make, setChildren, words } from "./dom.js";
import { clamp, rackGrid, rowGrid, tableGrid } from "./geometry.js";

const MOST_ZOOM = 4;
/** The most of the window's height that the player's own pieces may take. */
const RACK_SHARES = { oneRow: 0.23, portrait: 0.4, landscape: 0.52 };

export class ZoneView {
  view = { zoom: 1, pan: { x: 0, y: 0 } };
  /** The order in which the table's sets are wrapped. @type {Map<number, number>} */
  ranks = new Map();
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
      const wayUp = innerWidth > innerHeight ? "landscape" : "portrait";
      const share = RACK_SHARES[this.zone.rows > 1 ? wayUp : "oneRow"];
      this.#grid = rackGrid(this.zone, { width: room.width, height: innerHeight * share, least });
      this.#felt.style.height = `${this.#grid.height}px`;
    } else {
      this.#grid =
        this.zone.kind === "table"
          ? tableGrid(this.zone, room, this.view, this.ranks)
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
    ]);
  }

  /**
   * @param {Point} point In the window.
   * @param {number} count How many pieces come down.
   * @returns {Wire.Drop["place"]}
   */
  placeAt(point, count) {
    const { left, top } = this.#felt.getBoundingClientRect();
    return [this.zone.name, ...this.grid.cellAt({ x: point.x - left, y: point.y - top }, count)];
  }

  /**
   * @param {number} factor
   * @param {Point} centre In the window. What lies there stays there.
   * @param {Point} shift
   */
  zoomBy(factor, centre, shift) {
    const { left, top, width, height } = this.#felt.getBoundingClientRect();
    const zoom = clamp(this.view.zoom * factor, 1, MOST_ZOOM);
    const [x, y, grown] = [
      centre.x - left - width / 2,
      centre.y - top - height / 2,
      zoom / this.view.zoom,
    ];
    this.view = {
      zoom,
      pan: {
        x: x + (this.view.pan.x - x) * grown + shift.x,
        y: y + (this.view.pan.y - y) * grown + shift.y,
      },
    };
  }

  /** Where the sets lie as on the big screen, only a keyboard needs this button. */
  #placeNewSet() {
    const { spare, width, tall } = this.grid;
    this.#newSet.classList.toggle("for-keyboard", !spare);
    this.#newSet.style.cssText = spare
      ? `left:${spare.x}px;top:${spare.y}px;width:${3 * width}px;height:${tall}px`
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
