/** Where the cells of a zone lie, in pixels from its corner. */

import { blocksOf, inKnownOrder, partAt, spotOf, wrap } from "./wrapping.js";

/** A cell's height, as a share of its width. */
export const TALL = 1.42;
/** Rows of the table leave room for the grip under each set. */
const TABLE_ROW = 1.75;
const WIDEST = 96;
const LEAST_TABLE = { rows: 3, columns: 9 };
/** With tiles smaller than this, the table's sets are wrapped rather than shown where they lie. */
const SMALL_TILE = 40;
const FINGER = 41;
const GAP = 0.6;
/** A drop farther than this from any piece, in cells, is meant to stand apart. */
const REACH = 0.7;

/**
 * @typedef {object} Grid
 * @property {number} width That of a cell.
 * @property {number} tall The height of a cell.
 * @property {number} height That which the zone needs.
 * @property {(row: number, column: number) => Point} corner
 * @property {(point: Point, count: number) => [number, number]} cellAt For so many pieces. The
 *   column has a fraction.
 * @property {Point} [spare] Where a wrapped table has room for a new set.
 */

/**
 * How the table is laid out, in cells and lines, whatever their size.
 * @typedef {object} Plan
 * @property {number} columns
 * @property {number} rows
 * @property {(row: number, column: number) => Point} spot
 * @property {(spot: Point, count: number) => [number, number]} cellAt
 * @property {Point} [spare]
 */

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}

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
 * @returns {Plan}
 */
function asItLies(zone) {
  const [usedRows, usedColumns] = [
    zone.pieces.map((each) => each.row),
    zone.pieces.map((each) => each.column),
  ];
  const rows = span(usedRows, zone.rows, 1, LEAST_TABLE.rows);
  const columns = span(usedColumns, zone.columns, 1, LEAST_TABLE.columns);
  return {
    rows: rows.size,
    columns: columns.size,
    spot: (row, column) => ({ x: column - columns.first, y: row - rows.first }),
    cellAt: ({ x, y }) => [
      clamp(Math.floor(y) + rows.first, 0, zone.rows - 1),
      clamp(x + columns.first - 0.5, 0, zone.columns - 1),
    ],
  };
}

/**
 * The sets in lines, and then room for a new one. The row under the grid stands for any free place.
 * @param {Wire.PageZone} zone
 * @param {import("./wrapping.js").Block[]} sets
 * @param {number} across
 * @returns {Plan}
 */
function wrapped(zone, sets, across) {
  const spare = { row: zone.rows, column: 0, length: 3, keys: [] };
  const { parts, lines } = wrap([...sets, spare], across, GAP, false);
  return {
    rows: lines,
    columns: Math.max(LEAST_TABLE.columns, ...parts.map((part) => part.left + part.length)) + 0.2,
    spot: (row, column) => spotOf(parts, row, column),
    spare: spotOf(parts, spare.row, spare.column),
    cellAt(spot, count) {
      const part = partAt(parts, spot);
      if (!part || part.away > REACH || part.row === spare.row) return [spare.row, spare.column];
      // The drop stays on this set: its neighbours on the big screen are not its neighbours here.
      const last = Math.max(0, part.length - count);
      return [part.row, part.column + clamp(part.offset, -0.49, last + 0.49)];
    },
  };
}

/**
 * The table, as large as fits, then zoomed and panned.
 * @param {Wire.PageZone} zone
 * @param {{width: number, height: number}} room
 * @param {{zoom: number, pan: Point}} view Its pan is brought within bounds.
 * @param {Map<number, number>} ranks The order in which the sets were last wrapped.
 * @returns {Grid}
 */
export function tableGrid(zone, room, view, ranks) {
  /** @param {Plan} plan */
  const fitting = (plan) =>
    Math.min(WIDEST * 0.6, room.width / plan.columns, room.height / plan.rows / TABLE_ROW);
  const sets = inKnownOrder(blocksOf(zone.pieces), ranks);
  let plan = asItLies(zone);
  if (Math.min(fitting(plan), room.width / zone.columns) < SMALL_TILE) {
    const least = Math.max(LEAST_TABLE.columns, ...sets.map((each) => each.length));
    plan = wrapped(zone, sets, least);
    for (let across = least; across < 2 * zone.columns; across += 0.5) {
      const other = wrapped(zone, sets, across);
      if (fitting(other) > fitting(plan)) plan = other;
    }
  }
  const width = view.zoom * fitting(plan);
  const pitch = width * TABLE_ROW;
  const spareX = (room.width - plan.columns * width) / 2;
  const spareY = (room.height - plan.rows * pitch) / 2;
  view.pan.x = clamp(view.pan.x, Math.min(0, spareX), Math.max(0, -spareX));
  view.pan.y = clamp(view.pan.y, Math.min(0, spareY), Math.max(0, -spareY));
  const [left, top] = [spareX + view.pan.x + 0.1 * width, spareY + view.pan.y + 0.15 * width];
  /** @param {Point} spot */
  const inPixels = ({ x, y }) => ({ x: left + x * width, y: top + y * pitch });
  return {
    width,
    tall: width * TALL,
    height: room.height,
    spare: plan.spare && inPixels(plan.spare),
    corner: (row, column) => inPixels(plan.spot(row, column)),
    cellAt: ({ x, y }, count) =>
      plan.cellAt({ x: (x - left) / width, y: (y - top) / pitch }, count),
  };
}

/**
 * Slots side by side, centred.
 * @param {Wire.PageZone} zone
 * @param {{width: number, height: number}} room
 * @returns {Grid}
 */
export function rowGrid(zone, room) {
  const notes = zone.notes.length ? 22 : 0;
  const width = Math.min(WIDEST * 1.4, room.width / zone.columns, (room.height - notes) / TALL);
  const left = (room.width - width * zone.columns) / 2;
  const top = (room.height - notes - width * TALL) / 2;
  return {
    width,
    tall: width * TALL,
    height: room.height,
    corner: (_row, column) => ({ x: left + column * width, y: top }),
    cellAt: ({ x }) => [0, clamp((x - left) / width - 0.5, 0, zone.columns - 1)],
  };
}

/**
 * The first slot from a cell on that touches no piece, or else any that is free.
 * @param {Wire.PageZone} zone
 * @param {number} row
 * @param {number} column
 * @returns {[number, number]}
 */
function freeSlot(zone, row, column) {
  const count = zone.rows * zone.columns;
  const taken = new Set(zone.pieces.map((each) => each.row * zone.columns + each.column));
  const first = row * zone.columns + column;
  const slots = Array.from({ length: count }, (_, step) => (first + step) % count);
  const free = slots.filter((slot) => !taken.has(slot));
  const slot = free.find((each) => !taken.has(each - 1) && !taken.has(each + 1)) ?? free[0] ?? 0;
  return [Math.floor(slot / zone.columns), slot % zone.columns];
}

/**
 * The rack's slots as they are, where they are wide enough for a finger.
 * @param {Wire.PageZone} zone
 * @param {{width: number, height: number, least: number}} room `least` is the width wanted for a cell.
 * @returns {Grid}
 */
export function rackGrid(zone, room) {
  const width = Math.min(
    room.least * 1.3,
    room.width / zone.columns,
    room.height / zone.rows / TALL,
  );
  if (width < FINGER) return wrappedRack(zone, room);
  const [left, tall] = [(room.width - zone.columns * width) / 2, width * TALL];
  return {
    width,
    tall,
    height: zone.rows * tall,
    corner: (row, column) => ({ x: left + column * width, y: row * tall }),
    cellAt: ({ x, y }) => [
      clamp(Math.floor(y / tall), 0, zone.rows - 1),
      clamp((x - left) / width - 0.5, 0, zone.columns - 1),
    ],
  };
}

/**
 * The rack's groups in lines. A full rack first splits its groups, then gives up its gaps, then
 * has squarer pieces, and only then narrower ones.
 * @param {Wire.PageZone} zone
 * @param {{width: number, height: number, least: number}} room
 * @returns {Grid}
 */
function wrappedRack(zone, room) {
  const blocks = blocksOf(zone.pieces);
  for (let width = room.least; ; width--) {
    const across = room.width / width;
    const ways = [
      { ...wrap(blocks, across, 0.3, false), shortest: 1.25 },
      { ...wrap(blocks, across, 0.3, true), shortest: 1.25 },
      { ...wrap(blocks, across, 0, true), shortest: 1 },
    ];
    const way = ways.find((each) => each.lines * width * each.shortest <= room.height);
    if (!way && width > 1) continue;
    const { parts, lines } = way ?? ways[2];
    const shown = Math.max(lines, Math.min(2, Math.floor(room.height / width / TALL)));
    const tall = Math.min(width * TALL, room.height / shown);
    return {
      width,
      tall,
      height: shown * tall,
      corner(row, column) {
        const { x, y } = spotOf(parts, row, column);
        return { x: Math.min(x * width, room.width - width), y: y * tall };
      },
      cellAt({ x, y }) {
        const part = partAt(parts, { x: x / width, y: Math.max(0, y / tall) });
        const { row = 0, column = 0, length = 0 } = part ?? parts[parts.length - 1] ?? {};
        if (!part || part.away > REACH) return freeSlot(zone, row, column + length);
        return [row, clamp(column + clamp(part.offset, -1, length), 0, zone.columns - 1)];
      },
    };
  }
}
