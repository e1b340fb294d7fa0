// Puts each frame on the canvas, repainting only where it differs from the one before.
import { Raster } from "./raster.js";

/** @typedef {[image: number, x: number, y: number]} Stamp */

const MOST_PATCHES = 120; // beyond this, the whole is cheaper than sorting them out

/** @param {number[]} one @param {number[]} other */
function overlap([x, y, width, height], [left, top, wide, high]) {
  return x < left + wide && left < x + width && y < top + high && top < y + height;
}

/** Joins those that mostly cover one another. @param {number[][]} boxes */
function merged(boxes) {
  /** @type {number[][]} */
  const patches = [];
  /** @param {number[]} box */
  const area = (box) => box[2] * box[3];
  for (const box of boxes.sort((one, other) => area(other) - area(one))) {
    const unions = patches.map((patch) => {
      const [x, y] = [0, 1].map((n) => Math.min(patch[n], box[n]));
      const [right, foot] = [0, 1].map((n) =>
        Math.max(patch[n] + patch[n + 2], box[n] + box[n + 2]),
      );
      return [x, y, right - x, foot - y];
    });
    const at = unions.findIndex((union, n) => area(union) <= area(patches[n]) + area(box));
    if (at < 0) patches.push(box);
    else patches[at] = unions[at];
  }
  return patches;
}

export class Painter {
  #raster = new Raster();
  /** @type {Map<string, Stamp> | null} */
  #painted = null;
  #pen;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  }

  /** @param {HTMLImageElement} logo */
  set logo(logo) {
    this.#raster.logo = logo;
  }

  /** The next frame is drawn whole, from nothing.
   * @param {number} width @param {number} height @param {number} scale */
  fit(width, height, scale) {
    Object.assign(this.#pen.canvas, {
      width: Math.round(width * scale),
      height: Math.round(height * scale),
    });
    this.#raster.scale = scale;
    this.#raster.forget();
    this.#painted = null;
  }

  /** @param {string} batch as display.py writes it */
  paint(batch) {
    /** @type {{afresh: boolean, images: import("./raster.js").Recipe[], stamps: Stamp[]}} */
    const { afresh, images, stamps } = JSON.parse(batch);
    const [pen, raster] = [this.#pen, this.#raster];
    if (afresh) {
      raster.forget();
      [raster.recipes, this.#painted] = [[], null];
    }
    raster.recipes.push(...images);
    const boxes = stamps.map((stamp) => this.#box(stamp));
    const changed = this.#changes(stamps).map((stamp) => this.#box(stamp));
    // One at a time, since a clip of several rectangles is slow without a GPU.
    for (const patch of merged(changed)) {
      pen.save();
      pen.beginPath();
      pen.rect(patch[0], patch[1], patch[2], patch[3]);
      pen.clip();
      boxes.forEach((box, at) => {
        if (overlap(box, patch)) raster.draw(pen, stamps[at][0], box[0] + 1, box[1] + 1);
      });
      pen.restore();
    }
    raster.trim();
  }

  /** The stamps that came or went, or else the backdrop. @param {Stamp[]} stamps */
  #changes(stamps) {
    const [before, now] = [this.#painted, new Map(stamps.map((stamp) => [stamp.join(), stamp]))];
    this.#painted = now;
    if (!before) return stamps.slice(0, 1);
    const changed = [...now, ...before].filter(([key]) => !(now.has(key) && before.has(key)));
    const reordered = !changed.length && [...now.keys()].join() !== [...before.keys()].join();
    return reordered || changed.length > MOST_PATCHES
      ? stamps.slice(0, 1)
      : changed.map(([, stamp]) => stamp);
  }

  /** In device pixels, with one to spare all round for the edges of letters. @param {Stamp} stamp */
  #box([image, x, y]) {
    const { scale } = this.#raster;
    const [width, height] = this.#raster.size(image);
    return [Math.round(x * scale) - 1, Math.round(y * scale) - 1, width + 2, height + 2];
  }
}
