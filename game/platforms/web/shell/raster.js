// Draws the recipes of images.py, in device pixels. Those that are costly are kept as canvases.
import { own } from "./dom.js";
import { download } from "./downloads.js";
import { drawSvg } from "./svg.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {[kind: string, width: number, height: number, details: any]} Recipe */

const KEPT_KINDS = new Set(["Sprite", "Stack", "Pattern", "Dimmed", "Picture"]);
const KEPT_PIXELS = 10_000_000; // older Safari caps all canvases together, at as little as 64 million
const WEIGHTS = ["Semibold", "Bold", "Black", "BlackIt"];

/** Each weight is a family of its own. @param {string} weight @param {number} size */
const font = (weight, size) => `${size}px "Source Sans Pro ${weight}", Japanese, sans-serif`;

const JAPANESE = /[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]/;
/** @type {FontFace | undefined} fetched when it is first needed; till then the system's stands in */
let japanese;
export const fontEvents = new EventTarget();

/** @param {string} text */
function needFontFor(text) {
  if (japanese || !JAPANESE.test(text)) return;
  japanese = new FontFace("Japanese", `url("${own("japanese.ttf")}")`);
  japanese.load().then((face) => {
    document.fonts.add(face);
    fontEvents.dispatchEvent(new Event("load"));
  }, console.warn);
}

/** @param {number} width @param {number} height */
function blank(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {Pen} */ (canvas.getContext("2d"));
}

/** Text cannot be measured before this is done. */
export function loadFonts() {
  return Promise.all(
    WEIGHTS.map(async (name) => {
      const source = await download(`SourceSansPro-${name}.ttf`);
      const face = new FontFace(`Source Sans Pro ${name}`, source);
      document.fonts.add(await face.load());
    }),
  );
}

const ruler = blank(1, 1);

/** At one large size, since small type is measured in whole pixels a letter.
 * @param {string} text @param {string} weight @param {number} size */
export function measure(text, weight, size) {
  needFontFor(text);
  ruler.font = font(weight, 200);
  return Math.ceil((ruler.measureText(text).width * size) / 200);
}

export class Raster {
  scale = 1; // device pixels to one of the layout's
  /** @type {Recipe[]} */
  recipes = [];
  /** @type {HTMLImageElement | undefined} the venue's */
  logo;
  /** @type {Map<number, HTMLCanvasElement>} the longest unused first */
  #kept = new Map();
  #pixels = 0;

  /** Frees canvases by hand, as Safari is slow to. @param {number} [down] to this many pixels */
  forget(down = 0) {
    for (const [number, canvas] of this.#kept) {
      if (this.#pixels <= down) break;
      this.#pixels -= canvas.width * canvas.height;
      canvas.width = canvas.height = 0;
      this.#kept.delete(number);
    }
  }

  trim() {
    this.forget(KEPT_PIXELS);
  }

  /** In device pixels. @param {number} number */
  size(number) {
    const [, width, height] = this.recipes[number];
    return [width, height].map((length) => Math.max(1, Math.round(length * this.scale)));
  }

  /** @param {Pen} pen @param {number} number @param {number} x @param {number} y */
  draw(pen, number, x, y) {
    if (KEPT_KINDS.has(this.recipes[number][0])) pen.drawImage(this.#canvas(number), x, y);
    else this.#make(pen, number, x, y);
  }

  /** @param {number} number */
  #canvas(number) {
    let canvas = this.#kept.get(number);
    if (!canvas) {
      const [width, height] = this.size(number);
      const pen = blank(width, height);
      this.#make(pen, number, 0, 0);
      canvas = pen.canvas;
      this.#pixels += width * height;
    }
    this.#kept.delete(number);
    this.#kept.set(number, canvas);
    return canvas;
  }

  /** The kept kinds always have a canvas to themselves.
   * @param {Pen} pen @param {number} number @param {number} x @param {number} y */
  #make(pen, number, x, y) {
    const [kind, laidWidth, , details] = this.recipes[number];
    const [width, height] = this.size(number);
    pen.save();
    pen.translate(x, y);
    if (kind === "Sprite") {
      drawSvg(pen, details.svg);
    } else if (kind === "Words") {
      this.#write(pen, details, width / 2, height / 2, laidWidth > 1 ? width : Infinity);
    } else if (kind === "Stretched") {
      stretch(pen, this.#canvas(details.image), width, height);
    } else if (kind === "Scaled") {
      pen.drawImage(this.#canvas(details.image), 0, 0, width, height);
    } else if (kind === "Picture" && this.logo) {
      pen.imageSmoothingQuality = "high";
      pen.drawImage(this.logo, 0, 0, width, height);
    } else if (kind === "Turned") {
      const [wide, high] = this.size(details.image);
      pen.translate(width / 2, height / 2);
      pen.rotate((details.degrees * Math.PI) / 180);
      this.draw(pen, details.image, -wide / 2, -high / 2);
    } else if (kind === "Stack") {
      for (const [layer, across, down] of details.layers) {
        const [wide, high] = this.size(layer);
        const [left, top] = [across * this.scale - wide / 2, down * this.scale - high / 2];
        this.draw(pen, layer, Math.round(left), Math.round(top));
      }
    } else if (kind === "Fill") {
      pen.globalAlpha = details.opacity;
      flood(pen, details.colour, "source-over", width, height);
    } else if (kind === "Pattern") {
      this.draw(pen, details.mask, 0, 0);
      flood(
        pen,
        pen.createPattern(this.#canvas(details.image), "repeat") ?? "",
        "source-in",
        width,
        height,
      );
    } else if (kind === "Dimmed") {
      this.draw(pen, details.image, 0, 0);
      flood(pen, details.times, "multiply", width, height);
      flood(pen, details.plus, "lighter", width, height);
      pen.globalCompositeOperation = "destination-in";
      pen.drawImage(this.#canvas(details.image), 0, 0);
    }
    pen.restore();
  }

  /** Centred, and squeezed if hinting has made it wider than it was measured.
   * @param {Pen} pen @param {{text: string, colour: string, weight: string, size: number, drop: number}} words
   * @param {number} x @param {number} y @param {number} room */
  #write(pen, { text, colour, weight, size, drop }, x, y, room) {
    needFontFor(text);
    pen.font = font(weight, size * this.scale);
    pen.textRendering = "geometricPrecision";
    const whole = pen.measureText(text).width;
    pen.translate(x, Math.round(y + drop * this.scale));
    pen.scale(Math.min(1, room / whole), 1);
    pen.fillStyle = colour;
    pen.fillText(text, -whole / 2, 0);
  }
}

/** @param {Pen} pen @param {string | CanvasPattern} paint @param {GlobalCompositeOperation} how
 * @param {number} width @param {number} height */
function flood(pen, paint, how, width, height) {
  pen.globalCompositeOperation = how;
  pen.fillStyle = paint;
  pen.fillRect(0, 0, width, height);
}

/** @param {Pen} pen @param {HTMLCanvasElement} sprite @param {number} width @param {number} height */
function stretch(pen, sprite, width, height) {
  const half = Math.floor(Math.min(sprite.width, width, height) / 2);
  /** @param {number} length */
  const thirds = (length) => [
    [0, half, 0, half],
    [half, 1, half, length - 2 * half],
    [sprite.width - half, half, length - half, half],
  ];
  pen.imageSmoothingEnabled = false;
  for (const [fromX, fromWidth, x, wide] of thirds(width)) {
    for (const [fromY, fromHeight, y, high] of thirds(height)) {
      if (wide && high)
        pen.drawImage(sprite, fromX, fromY, fromWidth, fromHeight, x, y, wide, high);
    }
  }
}
