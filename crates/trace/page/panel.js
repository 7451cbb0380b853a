// One solver's share of the page: its tree, its board and its counters.

/** @import { Clock } from "./clock.js" */
/** @import { PanelData } from "./data.js" */
import { Pointer } from "./pointer.js";
import { Search } from "./search.js";
import { counted, figure, find, part, say, sayCosts } from "./text.js";
import { BoardView, Walk } from "./tiles.js";
import { TreeView } from "./tree.js";

/** The pixels that a bound takes in the list of an iterative search's latest ones. */
const BOUND_WIDTH = 64;

export class Panel {
  /**
   * @param {HTMLElement} element
   * @param {PanelData} data
   * @param {() => void} redraw
   */
  constructor(element, data, redraw) {
    this.element = element;
    this.data = data;
    this.board = new BoardView(part(element, ".hand .board"), data);
    this.solution = new Walk(data.start, data.path ?? "", data);
    this.search = data.search && new Search(data.search, data);
    const invalidate = () => {
      this.resting = "";
      redraw();
    };
    this.tree =
      this.search &&
      new TreeView(find(element, "canvas", HTMLCanvasElement), this.search, invalidate);
    this.pointer = this.tree && new Pointer(part(element, ".card"), this.tree, redraw);
    this.isInSight = true;
    /** What the tree showed when it last came to rest. */
    this.resting = "";
    // A long spec breaks after a colon.
    const pieces = data.name.split(/(?<=:)/);
    part(element, "h2").replaceChildren(
      ...pieces.flatMap((it) => [it, document.createElement("wbr")]),
    );
    new IntersectionObserver((entries) => {
      this.isInSight = entries[entries.length - 1].isIntersecting;
      redraw();
    }).observe(element);
  }

  /**
   * Shows the time of `clock`, and tells whether all is at rest.
   * @param {Clock} clock
   * @param {number} share Of the way to their places that nodes move now.
   */
  update(clock, share) {
    const { element, search, tree, solution } = this;
    const isSliding = clock.act === "solution" && (this.data.path !== null || !search);
    search?.seek(clock.act === "search" ? clock.step : Infinity);
    solution.seek(isSliding ? clock.step : 0);
    element.classList.toggle("sliding", isSliding);
    this.sayEnding(search?.hasEnded ?? true);
    say(element, ".hand .caption", this.caption(isSliding));
    if (!search || !tree) {
      if (this.isInSight) this.board.show(solution);
      return true;
    }
    const inHand = isSliding ? search.nodeAfter(solution.position) : search.inHand;
    const node = search.describe(inHand);
    this.board.show(isSliding ? solution : node);
    sayCosts(part(element, ".hand"), node);
    this.sayCounters(search, clock.lengths.search);
    this.sayIterations(search, tree.frame.width);
    this.pointer?.update();

    const picture = [search.step, inHand, tree.pointed, devicePixelRatio].join();
    const hasRoom = tree.frame.width * tree.frame.height > 0;
    if (!this.isInSight || !hasRoom || picture === this.resting) return true;
    const isAtRest = tree.draw(inHand, share);
    this.resting = isAtRest ? picture : "";
    return isAtRest;
  }

  /** @param {boolean} isSliding */
  caption(isSliding) {
    const { position, path } = this.solution;
    if (isSliding) return path === "" ? "" : `Move ${figure(position)} of ${figure(path.length)}`;
    return this.search?.hasEnded && this.search.length > 0 ? "Last in hand" : "In hand";
  }

  /** @param {boolean} hasEnded */
  sayEnding(hasEnded) {
    const { path, cost, ending, remark } = this.data;
    const length = path === null ? "" : `✓ ${counted(path.length, "move")}`;
    const result = [length, cost === null ? "" : `cost ${figure(cost)}`, ending].filter(Boolean);
    say(this.element, ".result", hasEnded ? result.join(", ") : "searching");
    say(this.element, ".remark", hasEnded ? remark : "");
    this.element.classList.toggle("solved", hasEnded && path !== null);
  }

  /**
   * @param {Search} search
   * @param {number} longest The steps of the longest search on the page.
   */
  sayCounters(search, longest) {
    say(this.element, ".expanded", figure(search.step));
    say(this.element, ".generated", figure(search.generated));
    say(this.element, ".open", figure(search.open));
    part(this.element, ".work span").style.scale = `${search.step / Math.max(longest, 1)} 1`;
  }

  /**
   * @param {Search} search
   * @param {number} width
   */
  sayIterations({ data: { iterations }, step }, width) {
    const most = Math.max(2, Math.floor(width / BOUND_WIDTH));
    const begun = iterations.filter(({ firstStep }) => firstStep <= Math.max(step, 1));
    const hasBounds = iterations.some(({ bound }) => bound !== null);
    const labels = begun.map(({ bound }, index) => figure(hasBounds ? bound : index + 1));
    const earlier = labels.slice(-most, -1).map((label) => `${label} → `);
    if (labels.length > most) earlier.unshift("… ");
    part(this.element, ".bounds").hidden = !hasBounds && iterations.length < 2;
    say(this.element, ".bounds .kind", hasBounds ? "Bound" : "Iteration");
    say(this.element, ".bounds .earlier", earlier.join(""));
    say(this.element, ".bounds strong", labels.at(-1) ?? "");
  }
}
