// Where each node is drawn. The tree always fills its frame, so nodes drift as it grows.

/** @import { Search } from "./search.js" */

/** In pixels: the room around the tree, and the most that a leaf or a level is given. */
const MARGIN = { x: 12, y: 26 };
const MOST = { leaf: 96, level: 92 };

/**
 * Leaves stand side by side, and each node over the middle of its leaves. The start's tree hangs
 * from the top, and the goal's rises from the bottom.
 */
export class Layout {
  /** @param {Search} search */
  constructor(search) {
    const nodes = search.parents.length;
    this.search = search;
    this.x = new Float32Array(nodes);
    this.y = new Float32Array(nodes);
    this.leaves = new Int32Array(nodes);
    /** By node, the first of its leaves' places that no child has taken yet. */
    this.nextPlace = new Int32Array(nodes);
    /** For `sample`, by square: the best node so far, and how far it is from the middle. */
    this.chosen = new Int32Array(0);
    this.offsets = new Float32Array(0);
    this.frame = { width: 0, height: 0 };
    /** How many nodes have been placed. */
    this.size = 0;
    /** The pixels that a leaf and a level have. */
    this.room = { leaf: 0, level: 0 };
  }

  /**
   * Moves every node a `share` of the way to its place, and tells whether all have arrived.
   * @param {{width: number, height: number}} frame
   * @param {number} share
   */
  update({ width, height }, share) {
    const { parents, depths, sides, size } = this.search;
    const { x, y, leaves, nextPlace } = this;
    const { widths, levels } = this.measure();
    const leafWidths = widths.map((count) => Math.min(MOST.leaf, (width - 2 * MARGIN.x) / count));
    const level = Math.min(MOST.level, (height - 2 * MARGIN.y) / levels);
    this.room = { leaf: Math.min(...leafWidths), level };
    const top = MARGIN.y + level / 2;
    const nextRoots = [0, 0];
    let farthest = 0;
    for (let node = 0; node < size; node++) {
      const parent = parents[node];
      const side = sides[node];
      const place = parent < 0 ? nextRoots[side] : nextPlace[parent];
      if (parent < 0) nextRoots[side] += leaves[node];
      else nextPlace[parent] += leaves[node];
      nextPlace[node] = place;
      const wantedX = width / 2 + (place + (leaves[node] - widths[side]) / 2) * leafWidths[side];
      const fromRoot = top + depths[node] * level;
      const wantedY = side === 0 ? fromRoot : height - fromRoot;
      // A new node grows out of its parent.
      if (node >= this.size) {
        x[node] = parent < 0 ? wantedX : x[parent];
        y[node] = parent < 0 ? wantedY : y[parent];
      }
      x[node] += (wantedX - x[node]) * share;
      y[node] += (wantedY - y[node]) * share;
      farthest = Math.max(farthest, Math.abs(wantedX - x[node]), Math.abs(wantedY - y[node]));
    }
    this.size = size;
    this.frame = { width, height };
    return farthest < 0.3;
  }

  /** Counts the leaves under each node, and gives each side's leaves and the levels of both. */
  measure() {
    const { parents, depths, sides, size } = this.search;
    const leaves = this.leaves.fill(0, 0, size);
    const widths = [0, 0];
    const levels = [0, 0];
    for (let node = size - 1; node >= 0; node--) {
      leaves[node] ||= 1;
      if (parents[node] < 0) widths[sides[node]] += leaves[node];
      else leaves[parents[node]] += leaves[node];
      levels[sides[node]] = Math.max(levels[sides[node]], depths[node] + 1);
    }
    // Two crowded trees need a gap between them, for the line on which they meet.
    const gap = Math.floor(Math.min(...levels) / 5);
    return { widths, levels: levels[0] + gap + levels[1] };
  }

  /**
   * One node from each square of `side` pixels: that nearest to its middle. More could not be told
   * apart, and so drawing costs much the same for any size of tree.
   * @param {number} side
   * @param {(node: number) => boolean} [isFavoured]
   */
  sample(side, isFavoured) {
    const { x, y, size, frame } = this;
    const across = Math.ceil(frame.width / side) + 1;
    const squares = across * (Math.ceil(frame.height / side) + 1);
    if (this.chosen.length < squares) {
      this.chosen = new Int32Array(squares);
      this.offsets = new Float32Array(squares);
    }
    const { chosen, offsets } = this;
    offsets.fill(Infinity, 0, squares);
    const perPixel = 1 / side;
    const taken = [];
    for (let node = 0; node < size; node++) {
      const column = x[node] * perPixel;
      const square = ((y[node] * perPixel) | 0) * across + (column | 0);
      const offset = isFavoured?.(node) ? 0 : Math.abs(column - (column | 0) - 0.5);
      if (offset >= offsets[square]) continue;
      if (offsets[square] === Infinity) taken.push(square);
      chosen[square] = node;
      offsets[square] = offset;
    }
    return taken.map((square) => chosen[square]);
  }

  /**
   * The node nearest to a point, or -1 if none is within `reach`.
   * @param {number} x
   * @param {number} y
   * @param {number} reach
   */
  nearest(x, y, reach) {
    let [best, least] = [-1, reach * reach];
    for (let node = 0; node < this.size; node++) {
      const distance = (this.x[node] - x) ** 2 + (this.y[node] - y) ** 2;
      if (distance < least) [best, least] = [node, distance];
    }
    return best;
  }
}
