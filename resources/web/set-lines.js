/** Where the table's sets lie on a screen that wraps them. Within a turn, they stay where they are. */

const GAP = 0.6;
export const NEW_SET_CELLS = 3;

/** @typedef {import("./wrapping.js").Block} Block */
/** @typedef {{block: Block, left: number, line: number}} Placed `left` counts cells. */

export class SetLines {
  /** The cells in a line. */
  across = 0;
  /** Where each tile lay when the turn began. @type {Map<number, Point>} */
  #homes = new Map();
  /** Where those that have been moved since lie; null inside another set. @type {Map<number, Point | null>} */
  #moved = new Map();

  /**
   * Lay the sets out afresh, each line with a cell to spare.
   * @param {Block[]} blocks In the order wanted.
   * @param {number} across
   */
  static packed(blocks, across) {
    const placed = /** @type {Placed[]} */ ([]);
    for (const block of blocks) placed.push({ block, ...after(placed, block.length, across - 1) });
    return SetLines.of(placed, across);
  }

  /**
   * @param {Placed[]} placed
   * @param {number} across
   */
  static of(placed, across) {
    const lines = Object.assign(new SetLines(), { across });
    lines.settle(placed);
    return lines;
  }

  /** @param {Placed[]} placed The sets as a new turn finds them. */
  settle(placed) {
    this.#homes = new Map(placed.flatMap(spotsOf));
    this.forgetMoves();
  }

  forgetMoves() {
    this.#moved.clear();
  }

  /**
   * @param {number[]} keys Tiles that have been dropped.
   * @param {Point | null} spot That of a new set; null if they join one.
   */
  move(keys, spot) {
    for (const [at, key] of keys.entries())
      this.#moved.set(key, spot && { ...spot, x: spot.x + at });
  }

  /**
   * A set that grows pushes its neighbours along its line. One that is pushed off goes to the end.
   * @param {Block[]} blocks
   * @param {boolean} isPassing Nothing is kept of it, so the sets can come back to where they were.
   */
  place(blocks, isPassing) {
    const wanted = blocks.map((block) => ({ block, spot: this.#wantedBy(block) }));
    const rest = wanted.filter(({ spot }) => !spot).map(({ block }) => block);
    const placed = /** @type {Placed[]} */ ([]);
    for (const line of [...new Set(wanted.flatMap(({ spot }) => spot?.y ?? []))].sort(
      (a, b) => a - b,
    )) {
      const own = wanted
        .flatMap(({ block, spot }) => (spot?.y === line ? [{ block, left: spot.x, line }] : []))
        .sort((a, b) => a.left + a.block.length / 2 - b.left - b.block.length / 2);
      while (own.length > 1 && widthOf(own) > this.across) rest.push(own.splice(-1)[0].block);
      placed.push(...spread(own, this.across));
    }
    for (const block of rest) placed.push({ block, ...after(placed, block.length, this.across) });
    for (const [key, spot] of isPassing ? [] : placed.flatMap(spotsOf)) {
      if (this.#moved.has(key) || !this.#homes.has(key)) this.#moved.set(key, spot);
    }
    const { left, line } = after(placed, NEW_SET_CELLS, this.across);
    return { placed, spare: { x: left, y: line } };
  }

  /**
   * The place at which most of its tiles stay where they were.
   * @param {Block} block
   */
  #wantedBy({ keys }) {
    const spots = keys.flatMap((key, at) => {
      const spot = this.#moved.has(key) ? this.#moved.get(key) : this.#homes.get(key);
      return spot ? [{ x: spot.x - at, y: spot.y, weight: this.#moved.has(key) ? 1 : 1.1 }] : [];
    });
    /** @param {Point} spot */
    const votes = ({ x, y }) =>
      spots.reduce(
        (sum, each) => sum + (each.y === y && Math.abs(each.x - x) < 0.1 ? each.weight : 0),
        0,
      );
    return spots.reduce((best, each) => (votes(each) > votes(best) ? each : best), spots[0]);
  }
}

/**
 * @param {Placed} placed
 * @returns {[number, Point][]}
 */
function spotsOf({ block, left, line }) {
  return block.keys.map((key, at) => [key, { x: left + at, y: line }]);
}

/** @param {Placed[]} line */
function widthOf(line) {
  return line.reduce((sum, { block }) => sum + block.length + GAP, -GAP);
}

/**
 * The first place for so many cells after all that is placed.
 * @param {Placed[]} placed In reading order.
 * @param {number} length
 * @param {number} across
 */
function after(placed, length, across) {
  const last = placed[placed.length - 1];
  if (!last) return { left: 0, line: 0 };
  const left = last.left + last.block.length + GAP;
  return left + length <= across ? { left, line: last.line } : { left: 0, line: last.line + 1 };
}

/**
 * The sets of one line, moved as little as it takes for them to fit without touching.
 * @param {Placed[]} line
 * @param {number} across
 */
function spread(line, across) {
  let edge = 0;
  return line.map((each, at) => {
    const left = Math.max(edge, Math.min(each.left, across - widthOf(line.slice(at))));
    edge = left + each.block.length + GAP;
    return { ...each, left };
  });
}
