// How a node looks. States differ in shape as well as in colour, as the legend in page.html shows.

import { CLOSED, DROPPED, OPEN } from "./data.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {ReturnType<typeof readPalette>} Palette */

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("the browser has no canvas");
  return pen;
}

/** The colours of the style sheet, which change with the light or dark scheme. */
export function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
  return {
    paper: colour("paper"),
    ink: colour("ink"),
    faint: colour("faint"),
    edge: colour("edge"),
    path: colour("path"),
    states: ["faint", "open", "closed", "dropped"].map(colour),
  };
}

/**
 * Draws a closed node as a full circle, a dropped one as a cross, and others as an empty square.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {number} state
 * @param {number} radius
 */
export function drawMark(pen, palette, state, radius) {
  pen.strokeStyle = palette.states[state];
  pen.fillStyle = state === CLOSED ? palette.states[state] : palette.paper;
  pen.lineWidth = Math.min(2, Math.max(1, radius / 3));
  pen.beginPath();
  if (state === CLOSED) {
    pen.arc(0, 0, radius, 0, 2 * Math.PI);
    pen.fill();
  } else if (state === DROPPED) {
    const arm = Math.min(5, radius * 0.8);
    for (const slope of [1, -1]) {
      pen.moveTo(-arm, -arm * slope);
      pen.lineTo(arm, arm * slope);
    }
    pen.stroke();
  } else {
    const half = radius - pen.lineWidth / 2;
    pen.rect(-half, -half, 2 * half, 2 * half);
    pen.fill();
    pen.stroke();
  }
}

/**
 * Draws a board around the origin: full if closed, outlined if open, and dashed if dropped.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {number} state
 * @param {{tiles: number[], columns: number, cell: number}} board
 */
export function drawBoard(pen, palette, state, { tiles, columns, cell }) {
  const [width, height] = [columns * cell, (tiles.length / columns) * cell];
  pen.strokeStyle = palette.states[state];
  pen.fillStyle = state === CLOSED ? palette.states[state] : palette.paper;
  pen.lineWidth = state === OPEN ? 2 : 1;
  pen.setLineDash(state === DROPPED ? [3, 2] : []);
  pen.beginPath();
  pen.roundRect(-width / 2 - 2, -height / 2 - 2, width + 4, height + 4, state === CLOSED ? 6 : 0);
  pen.fill();
  pen.stroke();
  pen.setLineDash([]);
  pen.font = `600 ${cell * (tiles.length > 10 ? 0.68 : 0.9)}px system-ui, sans-serif`;
  pen.fillStyle = state === CLOSED ? palette.paper : state === OPEN ? palette.ink : palette.faint;
  tiles.forEach((tile, index) => {
    const [x, y] = [(index % columns) + 0.5, Math.floor(index / columns) + 0.55];
    if (tile !== 0) pen.fillText(String(tile), x * cell - width / 2, y * cell - height / 2);
  });
}

/**
 * Draws words that stay legible over a tree.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {string} text
 * @param {number} x
 * @param {number} y
 */
export function drawLabel(pen, palette, text, x, y) {
  pen.font = "11px system-ui, sans-serif";
  const half = pen.measureText(text).width / 2 + 3;
  const within = Math.min(Math.max(x, half), pen.canvas.width / devicePixelRatio - half);
  pen.fillStyle = palette.paper;
  pen.fillRect(within - half, y - 6, 2 * half, 12);
  pen.fillStyle = palette.ink;
  pen.fillText(text, within, y);
}
