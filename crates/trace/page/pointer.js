// The card that shows the board of a node that is pointed at or touched.

/** @import { TreeView } from "./tree.js" */
import { CLOSED, DROPPED, OPEN } from "./data.js";
import { figure, part, say, sayCosts } from "./text.js";
import { BoardView } from "./tiles.js";

export class Pointer {
  /**
   * @param {HTMLElement} card
   * @param {TreeView} tree
   * @param {() => void} redraw
   */
  constructor(card, tree, redraw) {
    const { canvas } = tree.pen;
    this.card = card;
    this.tree = tree;
    this.board = new BoardView(part(card, ".board"), tree.search.puzzle);
    const point = (/** @type {PointerEvent} */ event) => {
      const isHere = event.target === canvas && event.type !== "pointerleave";
      const node = isHere ? this.nodeAt(event) : -1;
      if (node === tree.pointed) return;
      tree.pointed = node;
      if (isHere) this.place(event);
      redraw();
    };
    canvas.addEventListener("pointermove", point);
    // A finger leaves as soon as it lifts, so its card stays until the next touch, anywhere.
    document.addEventListener("pointerdown", point);
    canvas.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "touch" || point(event),
    );
  }

  /** @param {PointerEvent} event */
  nodeAt({ offsetX, offsetY }) {
    return this.tree.layout.nearest(offsetX, offsetY, 20 + Math.max(...this.tree.reach()));
  }

  /**
   * Puts the card beside the pointer, on the side that has more room.
   * @param {PointerEvent} event
   */
  place({ offsetX, offsetY }) {
    const { width, height } = this.tree.frame;
    this.card.style.setProperty("--x", `${offsetX}px`);
    this.card.style.setProperty("--y", `${offsetY}px`);
    this.card.classList.toggle("leftward", offsetX > width / 2);
    this.card.classList.toggle("upward", offsetY > height / 2);
  }

  update() {
    const { tree, card } = this;
    if (tree.pointed >= tree.search.size) tree.pointed = -1;
    card.hidden = tree.pointed < 0;
    if (card.hidden) return;
    const node = tree.search.describe(tree.pointed);
    this.board.show(node);
    sayCosts(card, node);
    say(card, ".state", this.story(tree.pointed));
  }

  /** @param {number} node */
  story(node) {
    const step = this.tree.search.stepOf(node);
    switch (this.tree.search.states[node]) {
      case OPEN:
        return "Open";
      case CLOSED:
        return `Closed at step ${figure(step)}`;
      case DROPPED:
        return step > 0 ? `Dropped after step ${figure(step)}` : "Dropped";
      default:
        return "On the solution";
    }
  }
}
