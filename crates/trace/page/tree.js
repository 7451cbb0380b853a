// Draws a search's tree on a canvas.

/** @import { Search } from "./search.js" */
import { OPEN } from "./data.js";
import { Layout } from "./layout.js";
import { drawBoard, drawLabel, penOf, readPalette } from "./marks.js";
import { Stamper } from "./stamps.js";
import { figure } from "./text.js";

/** In pixels: the least cell whose digit can be read, and the least radius that shows a shape. */
const LEAST = { cell: 9, radius: 2 };

export class TreeView {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Search} search
   * @param {() => void} redraw
   */
  constructor(canvas, search, redraw) {
    this.pen = penOf(canvas);
    this.search = search;
    this.layout = new Layout(search);
    this.palette = readPalette();
    this.frame = { width: 0, height: 0 };
    /** The node that the user points at, or -1. */
    this.pointed = -1;
    /** The size of a mark, and of a board's cell if there is room to draw boards. */
    this.radius = 0;
    this.cell = 0;
    /** @type {Stamper | null} */
    this.stamper = null;
    // To ask for the size or the colours in each frame would lay out the page once for each tree.
    const restyle = () => {
      this.frame = { width: canvas.clientWidth, height: canvas.clientHeight };
      this.palette = readPalette();
      this.stamper = null;
      redraw();
    };
    new ResizeObserver(restyle).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyle);
  }

  /**
   * Draws the tree, moved a `share` of the way to its place, and tells whether it is at rest.
   * @param {number} inHand
   * @param {number} share
   */
  draw(inHand, share) {
    this.clear();
    const isAtRest = this.layout.update(this.frame, share);
    this.chooseSizes();
    this.drawEdges();
    const isSolved = this.search.hasEnded && this.search.puzzle.path !== null;
    const paths = isSolved ? this.search.routes : [this.search.pathTo(inHand)];
    const isCrowded = this.radius <= 3;
    if (!isCrowded) this.drawPaths(paths, isSolved);
    if (this.cell > 0) this.drawBoards();
    else this.drawMarks();
    if (isCrowded) this.drawPaths(paths, isSolved);
    this.drawRing(inHand, this.palette.path);
    if (this.pointed >= 0) this.drawRing(this.pointed, this.palette.ink);
    this.drawLabels();
    if (isSolved) this.labelSolution();
    return isAtRest;
  }

  clear() {
    const { pen } = this;
    const [width, height] = Object.values(this.frame).map((css) =>
      Math.round(css * devicePixelRatio),
    );
    if (pen.canvas.width !== width || pen.canvas.height !== height) {
      Object.assign(pen.canvas, { width, height });
      this.stamper = null;
    }
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, this.frame.width, this.frame.height);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineJoin = "round";
  }

  chooseSizes() {
    const { leaf, level } = this.layout.room;
    const { columns, goal } = this.search.puzzle;
    const cell = Math.min(15, (leaf - 9) / columns, (level - 26) / (goal.length / columns));
    this.cell = cell >= LEAST.cell ? cell : 0;
    this.radius = Math.max(LEAST.radius, Math.floor(Math.min(7, leaf * 0.42, level * 0.32)));
  }

  drawEdges() {
    const { pen } = this;
    const { x, y } = this.layout;
    const { parents } = this.search;
    pen.strokeStyle = this.palette.edge;
    // A line of one device pixel is far quicker to draw than any wider.
    pen.lineWidth = this.layout.size > 500 ? 1 / devicePixelRatio : 1;
    pen.beginPath();
    for (const node of this.layout.sample(2).filter((node) => parents[node] >= 0)) {
      pen.moveTo(x[parents[node]], y[parents[node]]);
      pen.lineTo(x[node], y[node]);
    }
    pen.stroke();
  }

  drawBoards() {
    const { pen, palette, search, layout, cell } = this;
    for (let node = 0; node < layout.size; node++) {
      const board = { tiles: search.describe(node).tiles, columns: search.puzzle.columns, cell };
      pen.save();
      pen.translate(layout.x[node], layout.y[node]);
      drawBoard(pen, palette, search.states[node], board);
      pen.restore();
    }
  }

  drawMarks() {
    const { pen, palette, search, layout, radius } = this;
    // The few open nodes of a recursion must not be lost in the crowd.
    const isOpen = (/** @type {number} */ node) => search.states[node] === OPEN;
    const side = radius > LEAST.radius ? radius : 2 * radius + 1;
    if (this.stamper?.radius !== radius) this.stamper = new Stamper(pen.canvas, palette, radius);
    const [stamper, scale] = [this.stamper, devicePixelRatio];
    for (const node of layout.sample(side, search.open < 100 ? isOpen : undefined)) {
      stamper.stamp(search.states[node], layout.x[node] * scale, layout.y[node] * scale);
    }
    pen.drawImage(stamper.finish(), 0, 0, pen.canvas.width / scale, pen.canvas.height / scale);
  }

  /**
   * Draws the path to the board in hand or, bolder, the solution.
   * @param {number[][]} paths
   * @param {boolean} isSolved
   */
  drawPaths(paths, isSolved) {
    const { pen } = this;
    const { x, y } = this.layout;
    pen.strokeStyle = this.palette.path;
    pen.lineWidth = isSolved ? 3.5 : 2;
    pen.beginPath();
    for (const path of paths.filter((nodes) => nodes.length > 0)) {
      let last = path[0];
      pen.moveTo(x[last], y[last]);
      for (const node of path) {
        const isApart = Math.abs(x[node] - x[last]) + Math.abs(y[node] - y[last]) > 2;
        if (!isApart) continue;
        pen.lineTo(x[node], y[node]);
        last = node;
      }
    }
    pen.stroke();
    const meeting = isSolved && this.meeting();
    if (!meeting) return;
    pen.lineWidth = 2;
    pen.setLineDash([3, 4]);
    pen.beginPath();
    for (const node of meeting) pen.lineTo(x[node], y[node]);
    pen.stroke();
    pen.setLineDash([]);
  }

  /** The two nodes, one of each side, that are the same board of the solution. */
  meeting() {
    const [there, back] = this.search.data.tips;
    return there !== null && back !== null ? [there, back] : null;
  }

  /** How far a node's picture reaches from its middle, across and down. */
  reach() {
    const { columns, goal } = this.search.puzzle;
    if (this.cell === 0) return [this.radius, this.radius];
    return [columns, goal.length / columns].map((cells) => (cells * this.cell) / 2 + 2);
  }

  /**
   * @param {number} node
   * @param {string} colour
   */
  drawRing(node, colour) {
    const { pen, layout } = this;
    const [across, down] = this.reach().map((reach) => reach + (this.cell > 0 ? 3 : 5));
    const corner = this.cell > 0 ? 8 : across;
    pen.beginPath();
    pen.roundRect(layout.x[node] - across, layout.y[node] - down, 2 * across, 2 * down, corner);
    pen.strokeStyle = this.palette.paper;
    pen.lineWidth = 5;
    pen.stroke();
    pen.strokeStyle = colour;
    pen.lineWidth = 2.5;
    pen.stroke();
  }

  drawLabels() {
    const { pen, palette, search } = this;
    const { x, y, size } = this.layout;
    const gap = this.reach()[1] + 13;
    for (let node = 0; this.cell > 0 && node < size; node++) {
      const { g, h } = search.describe(node);
      const text = h === null ? `g ${figure(g)}` : `f ${figure(g + h)}`;
      drawLabel(pen, palette, text, x[node], y[node] + (search.sides[node] ? 1 - gap : gap - 1));
    }
    for (const side of [0, 1]) {
      const root = search.data.roots.find(({ isBackward }) => Number(isBackward) === side)?.node;
      if (root === undefined || root >= size) continue;
      drawLabel(pen, palette, side ? "goal" : "start", x[root], y[root] + (side ? gap : -gap));
    }
  }

  /** Names where the solution's two parts meet, or the far end of its only one. */
  labelSolution() {
    const { pen, palette, search } = this;
    const { x, y } = this.layout;
    const tips = search.data.tips.filter((tip) => tip !== null);
    if (search.length === 0) return;
    const text = tips.length === 2 ? "they meet" : search.sides[tips[0]] ? "start" : "goal";
    const [xs, aside] = [tips.map((tip) => x[tip]), this.reach()[0] + 12 + 3 * text.length];
    const right = Math.max(...xs) + aside;
    const across = right + 3 * text.length < this.frame.width ? right : Math.min(...xs) - aside;
    drawLabel(pen, palette, text, across, (y[tips[0]] + y[tips[tips.length - 1]]) / 2);
  }
}
