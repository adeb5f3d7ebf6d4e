/** The grid of the table: as on the big screen where that fits, and otherwise wrapped in lines. */

import { clamp, TALL } from "./geometry.js";
import { remember } from "./memory.js";
import { SetLines } from "./set-lines.js";
import { blocksOf, spotOf } from "./wrapping.js";

/** Rows leave room for the grip under each set. */
const ROW = 1.75;
const LEAST = { rows: 3, columns: 9 };
/** A tile's width. Rather than go below the narrowest, the table scrolls. */
const [NARROWEST, UNWRAPPED, WIDEST] = [26, 40, 56];

/** @typedef {{width: number, height: number}} Room */
/**
 * How the table is laid out, in cells and lines. `width` is that of a cell before any zoom.
 * @typedef {object} Plan
 * @property {number} width
 * @property {number} columns
 * @property {number} rows
 * @property {(row: number, column: number) => Point} spot
 * @property {(spot: Point) => [number, number]} cellAt
 * @property {Point} [spare]
 */

/**
 * Some of the `count` rows or columns: those in use, a margin, and at least `least`.
 * @param {number[]} used
 * @param {number} count
 * @param {number} margin
 * @param {number} least
 */
function span(used, count, margin, least) {
  const low = used.length ? Math.min(...used) - margin : count / 2;
  const high = used.length ? Math.max(...used) + 1 + margin : count / 2;
  const size = Math.min(count, Math.max(least, Math.min(count, high) - Math.max(0, low)));
  return { first: clamp(Math.floor((low + high - size) / 2), 0, count - size), size };
}

/**
 * The part of the big screen's table that is in use.
 * @param {Wire.PageZone} zone
 * @param {Room} room
 * @returns {Plan}
 */
function asItLies(zone, room) {
  const rows = span(
    zone.pieces.map((each) => each.row),
    zone.rows,
    1,
    LEAST.rows,
  );
  const columns = span(
    zone.pieces.map((each) => each.column),
    zone.columns,
    1,
    LEAST.columns,
  );
  return {
    width: Math.min(WIDEST, room.width / columns.size, room.height / rows.size / ROW),
    rows: rows.size,
    columns: columns.size,
    spot: (row, column) => ({ x: column - columns.first, y: row - rows.first }),
    cellAt: ({ x, y }) => [
      clamp(Math.floor(y) + rows.first, 0, zone.rows - 1),
      clamp(Math.floor(x) + columns.first, 0, zone.columns - 1),
    ],
  };
}

export class TableGrid {
  lines = new SetLines();
  zoom = 1;
  /** How far the table has been moved up and to the left, in pixels. */
  scroll = { x: 0, y: 0 };
  isNewTurn = true;
  /** What is shown will not last: a replay, or a drop that the host has not answered. */
  isPassing = false;
  /** Where the next new set goes, in cells and lines. @type {Point | null} */
  spare = null;
  #packedFor = "";

  /**
   * @param {Wire.PageZone} zone
   * @param {Room} room
   * @returns {import("./geometry.js").Grid}
   */
  measure(zone, room) {
    const lying = asItLies(zone, room);
    const isWide = Math.min(lying.width, room.width / zone.columns) >= UNWRAPPED;
    const plan = isWide ? lying : this.#wrapped(zone, room);
    const width = this.zoom * plan.width;
    const overflow = {
      x: plan.columns * width - room.width,
      y: plan.rows * width * ROW - room.height,
    };
    const { scroll } = this;
    scroll.x = clamp(scroll.x, 0, Math.max(0, overflow.x));
    scroll.y = clamp(scroll.y, 0, Math.max(0, overflow.y));
    const left = Math.max(0, -overflow.x / 2) - scroll.x + 0.1 * width;
    const top = (isWide ? Math.max(0, -overflow.y / 2) : 0) - scroll.y + 0.2 * width;
    /** @param {Point} spot */
    const inPixels = ({ x, y }) => ({ x: left + x * width, y: top + y * width * ROW });
    this.spare = plan.spare ?? null;
    return {
      width,
      tall: width * TALL,
      height: room.height,
      overflow,
      spare: plan.spare && inPixels(plan.spare),
      corner: (row, column) => inPixels(plan.spot(row, column)),
      cellAt: ({ x, y }) => plan.cellAt({ x: (x - left) / width, y: (y - top) / width / ROW }),
    };
  }

  /**
   * The row under the grid stands for any free place.
   * @param {Wire.PageZone} zone
   * @param {Room} room
   * @returns {Plan}
   */
  #wrapped(zone, room) {
    const blocks = blocksOf(zone.pieces);
    if (!this.#packedFor) this.#recall(blocks);
    if (!(this.isPassing && this.#packedFor)) this.#packIfDue(blocks, zone.order, room);
    const { placed, spare } = this.lines.place(blocks, this.isPassing);
    const layout = JSON.stringify([this.#packedFor, this.lines.across, placed]);
    if (!this.isPassing && layout !== remember("sets")) remember("sets", layout);
    const parts = placed.map(({ block, left, line }) => ({ ...block, left, line }));
    const columns = Math.max(this.lines.across, ...blocks.map((each) => each.length)) + 0.2;
    return {
      width: room.width / columns,
      columns,
      rows: spare.y + 1,
      spare,
      spot: (row, column) =>
        row < zone.rows ? spotOf(parts, row, column) : { x: spare.x + column, y: spare.y },
      cellAt: () => [zone.rows, 0],
    };
  }

  /**
   * After a reload, the sets lie where they did, if they are still the same.
   * @param {import("./wrapping.js").Block[]} blocks
   */
  #recall(blocks) {
    /** @type {[string, number, import("./set-lines.js").Placed[]]} */
    const [purpose, across, placed] = JSON.parse(remember("sets") || '["", 0, []]');
    const sets = new Set(placed.map(({ block }) => String(block.keys)));
    if (!sets.size || !blocks.every(({ keys }) => sets.has(String(keys)))) return;
    [this.lines, this.#packedFor, this.isNewTurn] = [SetLines.of(placed, across), purpose, false];
  }

  /**
   * The sets are packed again for a new width or order, or between turns if that helps.
   * @param {import("./wrapping.js").Block[]} blocks
   * @param {number[]} order That of the tiles of a table that has been tidied.
   * @param {Room} room
   */
  #packIfDue(blocks, order, room) {
    const purpose = `${room.width} ${order.length > 0}`;
    if (!this.isNewTurn && purpose === this.#packedFor) return;
    const { placed, spare } = this.lines.place(blocks, false);
    const sorted = placed.map(({ block }) => block);
    if (order.length) sorted.sort((a, b) => order.indexOf(a.keys[0]) - order.indexOf(b.keys[0]));
    /** @type {(across: number, lines: number) => boolean} */
    const fits = (across, lines) => (lines * ROW * room.width) / (across + 0.2) <= room.height;
    let across = Math.max(LEAST.columns, room.width / WIDEST, ...sorted.map((each) => each.length));
    const linesAt = () => SetLines.packed(sorted, across).place(sorted, true).spare.y + 1;
    // One more line is kept for the sets that the turn will add.
    while (!fits(across, linesAt() + 1) && room.width / (across + 0.7) >= NARROWEST) across += 0.5;
    const isBetter = fits(this.lines.across, spare.y + 1)
      ? across < 0.8 * this.lines.across
      : across !== this.lines.across || linesAt() < spare.y;
    if (isBetter || order.length || purpose !== this.#packedFor) {
      this.lines = SetLines.packed(sorted, across);
    } else {
      this.lines.settle(placed);
    }
    [this.isNewTurn, this.#packedFor] = [false, purpose];
  }
}
