// Copies marks into a layer of pixels. For thousands, that is far quicker than a call for each.

/** @import { Palette } from "./marks.js" */
import { drawMark, penOf } from "./marks.js";

export class Stamper {
  /**
   * All sizes but `radius` are in the device's pixels.
   * @param {{width: number, height: number}} size
   * @param {Palette} palette
   * @param {number} radius
   */
  constructor({ width, height }, palette, radius) {
    this.radius = radius;
    this.side = 2 * Math.ceil((radius + 0.5) * devicePixelRatio);
    this.stamps = palette.states.map((_, state) => {
      const [pen, half] = [makePen(this.side, this.side), this.side / 2];
      pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, half, half);
      drawMark(pen, palette, state, radius);
      return new Uint32Array(pen.getImageData(0, 0, this.side, this.side).data.buffer);
    });
    this.layer = makePen(width, height);
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  /**
   * @param {number} state
   * @param {number} x
   * @param {number} y
   */
  stamp(state, x, y) {
    const { side, pixels } = this;
    const { width } = this.image;
    const stamp = this.stamps[state];
    const corner = (Math.round(y) - side / 2) * width + Math.round(x) - side / 2;
    for (let row = 0; row < side; row++) {
      for (let column = 0; column < side; column++) {
        const pixel = stamp[row * side + column];
        const place = corner + row * width + column;
        // The high byte is the opacity, and a mark's soft edge must not cut into its neighbour.
        if (pixel >>> 24 >= pixels[place] >>> 24) pixels[place] = pixel;
      }
    }
  }

  /** Gives a picture of the marks so far, and starts again with none. */
  finish() {
    this.layer.putImageData(this.image, 0, 0);
    this.pixels.fill(0);
    return this.layer.canvas;
  }
}

/**
 * @param {number} width
 * @param {number} height
 */
function makePen(width, height) {
  return penOf(Object.assign(document.createElement("canvas"), { width, height }));
}
