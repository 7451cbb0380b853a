// Builds the page from its data, and draws a frame whenever anything has changed.

/** @import { PanelData } from "./data.js" */
import { Clock } from "./clock.js";
import { Controls } from "./controls.js";
import { Panel } from "./panel.js";
import { find, part, say } from "./text.js";
import { BoardView } from "./tiles.js";

/** In seconds: how quickly nodes drift to their places, and the longest slide of a tile. */
const DRIFT = 0.07;
const SLIDE = 0.22;

const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
/** When the last frame was drawn, if another was asked for at once. */
let lastFrame = 0;
let isFrameDue = false;

/** @type {PanelData[]} */
const contents = JSON.parse(part(document, "#data").textContent ?? "");
introduce(contents);
const panels = contents.map(addPanel);
const clock = new Clock({
  search: Math.max(...panels.map((panel) => panel.search?.length ?? 0)),
  solution: Math.max(...contents.map((data) => data.path?.length ?? 0)),
});
const controls = new Controls(part(document, "#controls"), clock, requestFrame);

clock.isPlaying = !prefersStill.matches;
addEventListener("resize", requestFrame);
requestFrame();

/** @param {PanelData[]} all */
function introduce(all) {
  const [first] = all;
  const isTrace = first.search !== undefined;
  const isOnePuzzle = isTrace || all.length === 1;
  const rows = first.goal.length / first.columns;
  const kind =
    rows === first.columns && rows <= 5 ? `${rows ** 2 - 1}-` : `${rows}×${first.columns} `;
  const subject = isOnePuzzle ? `the ${kind}puzzle` : `${all.length} boards`;
  document.title = `${isTrace ? "Searching" : "Solving"} ${subject}`;
  say(document, "h1", document.title);
  const prices = { heavy: "Moving tile t costs t.", inverse: "Moving tile t costs 1/t." };
  say(document, "#metric", new Map(Object.entries(prices)).get(first.metric) ?? "");
  document.body.classList.add(isTrace ? "trace" : "solutions");
  document.body.classList.toggle("single", all.length === 1);
  // Beside the heading, the tiles of a large board would be too small to read.
  part(document, "#puzzle").hidden = !isOnePuzzle || first.goal.length > 25;
  new BoardView(part(document, "#start"), first).show({ tiles: first.start, moved: 0 });
  new BoardView(part(document, "#goal"), first).show({ tiles: first.goal, moved: 0 });
}

/** @param {PanelData} data */
function addPanel(data) {
  const copy = document.importNode(find(document, "#panel", HTMLTemplateElement).content, true);
  const element = part(copy, "section");
  part(document, "main").append(element);
  return new Panel(element, data, requestFrame);
}

function requestFrame() {
  if (!isFrameDue) requestAnimationFrame(drawFrame);
  isFrameDue = true;
}

/** @param {number} now In milliseconds. */
function drawFrame(now) {
  isFrameDue = false;
  // A hidden tab gets no frames, and must not leap ahead when it is seen again.
  const seconds = lastFrame === 0 ? 1 / 60 : Math.min((now - lastFrame) / 1000, 0.25);
  clock.advance(seconds);
  controls.update();
  const slide = clock.isPlaying ? Math.min(SLIDE, 0.9 / clock.speed) : SLIDE;
  part(document, "main").style.setProperty("--slide", `${slide < 0.03 ? 0 : slide.toFixed(2)}s`);
  const share = prefersStill.matches ? 1 : 1 - Math.exp(-seconds / DRIFT);
  const rests = panels.map((panel) => panel.update(clock, share));
  lastFrame = clock.isPlaying || rests.includes(false) ? now : 0;
  if (lastFrame !== 0) requestFrame();
}
