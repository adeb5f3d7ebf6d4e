/** Where the cells of a zone lie, in pixels from its corner. */

import { blocksOf, spotOf, wrap } from "./wrapping.js";

/** A cell's height, as a share of its width. */
export const TALL = 1.42;
const WIDEST = 96;
const FINGER = 41;

/**
 * @typedef {object} Grid
 * @property {number} width That of a cell.
 * @property {number} tall The height of a cell.
 * @property {number} height That which the zone needs.
 * @property {(row: number, column: number) => Point} corner
 * @property {(point: Point) => [number, number]} cellAt Where a piece goes that joins no other.
 * @property {Point} [spare] Where a wrapped table has room for a new set.
 * @property {Point} [overflow] By how much the table is larger than its room.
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
      cellAt({ y }) {
        const before = parts.filter((part) => part.line <= y / tall).pop();
        return freeSlot(zone, before?.row ?? 0, before ? before.column + before.length : 0);
      },
    };
  }
}
