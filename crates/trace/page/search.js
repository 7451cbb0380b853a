// A recorded search, which can be wound to any step.

/** @import { PanelData, Root, SearchData } from "./data.js" */
import { CLOSED, OPEN, sums } from "./data.js";
import { Walk } from "./tiles.js";

export class Search {
  /**
   * @param {SearchData} data
   * @param {PanelData} puzzle
   */
  constructor(data, puzzle) {
    this.data = data;
    this.puzzle = puzzle;
    this.parents = sums(data.parents);
    this.changed = sums(data.changed);
    this.generatedByStep = sums(data.generated);
    this.length = data.generated.length;
    /** @type {Map<number, Root>} */
    this.roots = new Map(data.roots.map((root) => [root.node, root]));
    this.depths = new Int32Array(this.parents.length);
    /** By node: 0 if it was reached from the start, and 1 if from the goal. */
    this.sides = new Uint8Array(this.parents.length);
    this.parents.forEach((parent, node) => {
      this.depths[node] = parent < 0 ? 0 : this.depths[parent] + 1;
      this.sides[node] = parent < 0 ? Number(this.roots.get(node)?.isBackward) : this.sides[parent];
    });
    /** Where each step begins in the history, and where the last one ends. */
    this.beginnings = [...data.states, String(CLOSED)].flatMap((state, change) =>
      Number(state) === CLOSED ? [change] : [],
    );
    /** The solution's nodes from the start, and from the goal. */
    this.routes = data.tips.map((tip) => (tip === null ? [] : this.pathTo(tip)));

    this.states = new Uint8Array(this.parents.length);
    /** By change, the state that it replaced. */
    this.replaced = new Uint8Array(this.changed.length);
    /** By number of changes made, how many nodes have appeared. */
    this.sizes = new Int32Array(this.changed.length + 1);
    this.changesMade = 0;
    this.open = 0;
    this.step = 0;
    this.seek(0);
  }

  get hasEnded() {
    return this.step === this.length;
  }

  /** How many nodes have appeared. The solution may add a few in the end. */
  get size() {
    return this.hasEnded ? this.parents.length : this.sizes[this.changesMade];
  }

  get generated() {
    return this.step === 0 ? 1 : this.generatedByStep[this.step - 1];
  }

  /** The node that was expanded last, or at first a root. */
  get inHand() {
    return this.step === 0 ? 0 : this.changed[this.beginnings[this.step - 1]];
  }

  /** @param {number} step How many expansions to have made. Past the end, all of them. */
  seek(step) {
    this.step = Math.min(step, this.length);
    while (this.changesMade < this.beginnings[this.step]) {
      const change = this.changesMade++;
      this.replaced[change] = this.set(this.changed[change], Number(this.data.states[change]));
      this.sizes[change + 1] = Math.max(this.sizes[change], this.changed[change] + 1);
    }
    while (this.changesMade > this.beginnings[this.step]) {
      const change = --this.changesMade;
      this.set(this.changed[change], this.replaced[change]);
    }
  }

  /**
   * Gives the state that `node` had before.
   * @param {number} node
   * @param {number} state
   */
  set(node, state) {
    const before = this.states[node];
    this.states[node] = state;
    this.open += Number(state === OPEN) - Number(before === OPEN);
    return before;
  }

  /**
   * The nodes from a root to `last`.
   * @param {number} last
   */
  pathTo(last) {
    const nodes = [];
    for (let node = last; node >= 0; node = this.parents[node]) nodes.push(node);
    return nodes.reverse();
  }

  /**
   * The node at which the solution is after so many `moves`.
   * @param {number} moves
   */
  nodeAfter(moves) {
    const [there, back] = this.routes;
    return there[moves] ?? back[(this.puzzle.path?.length ?? 0) - moves];
  }

  /**
   * The last step so far that expanded `node`, or 0.
   * @param {number} node
   */
  stepOf(node) {
    let step = this.step;
    while (step > 0 && this.changed[this.beginnings[step - 1]] !== node) step--;
    return step;
  }

  /**
   * The board of `node`, with its g and h.
   * @param {number} node
   */
  describe(node) {
    const [first, ...rest] = this.pathTo(node);
    const root = this.roots.get(first) ?? this.data.roots[0];
    const path = rest.map((next) => this.data.moves[next]).join("");
    const { tiles, moved, cost } = new Walk(root.tiles, path, this.puzzle).seek(path.length);
    return { tiles, moved, g: root.g + cost, h: this.data.estimates[node] ?? null };
  }
}
