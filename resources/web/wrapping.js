/** Wraps sets of pieces into lines, as words are, for a screen too narrow for their grid. */

/**
 * Pieces side by side.
 * @typedef {{row: number, column: number, length: number, keys: number[]}} Block
 */

/**
 * A block, or as much of one as fits its line. `left` counts cells.
 * @typedef {{row: number, column: number, length: number, left: number, line: number}} Part
 */

/** @param {Wire.PagePiece[]} pieces In reading order. */
export function blocksOf(pieces) {
  /** @type {Block[]} */
  const blocks = [];
  for (const { key, row, column } of pieces) {
    const last = blocks[blocks.length - 1];
    if (last?.row === row && last.column + last.length === column) {
      last.length = last.keys.push(key);
    } else {
      blocks.push({ row, column, length: 1, keys: [key] });
    }
  }
  return blocks;
}

/**
 * @param {Block[]} blocks
 * @param {number} across The cells in a line.
 * @param {number} gap Between blocks, in cells.
 * @param {boolean} splits Fill each line, even if a block then goes on in the next.
 */
export function wrap(blocks, across, gap, splits) {
  /** @type {Part[]} */
  const parts = [];
  let [left, line] = [0, 0];
  for (let { row, column, length } of blocks) {
    while (length > 0) {
      // A line takes at least one piece, however narrow it is.
      const room = Math.max(left ? 0 : 1, Math.floor(across - left));
      if (room < 1 || (left && !splits && room < length && length <= across)) {
        [left, line] = [0, line + 1];
        continue;
      }
      const taken = Math.min(room, length);
      parts.push({ row, column, length: taken, left, line });
      [left, column, length] = [left + taken + gap, column + taken, length - taken];
    }
  }
  return { parts, lines: line + 1 };
}

/**
 * @param {number} at
 * @param {number} start
 * @param {number} length
 */
function distance(at, start, length) {
  return Math.max(0, start - at, at - start - length);
}

/**
 * Where a cell is, in cells and lines. One far from every piece is at the end.
 * @param {Part[]} parts
 * @param {number} row
 * @param {number} column
 * @returns {Point}
 */
export function spotOf(parts, row, column) {
  /** @param {Part} part */
  const away = (part) => (part.row === row ? distance(column + 0.5, part.column, part.length) : 9);
  const [near] = parts.filter((part) => away(part) < 1).sort((a, b) => away(a) - away(b));
  const last = parts[parts.length - 1];
  if (near) return { x: near.left + column - near.column, y: near.line };
  return last ? { x: last.left + last.length, y: last.line } : { x: 0, y: 0 };
}
