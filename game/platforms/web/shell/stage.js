// Fits the picture to the safe area, and finds where in it a touch has landed.
import { element } from "./dom.js";

const [SHORT_SIDE, LONG_SIDE] = [320, 480]; // below the smallest layout, the picture is scaled down
const MOST_PIXELS = 16_000_000; // in one canvas, on an iPad

const safeArea = () => element("safe").getBoundingClientRect();

export class Stage {
  turns = 0;
  /** In the layout's pixels, as the screen stands. */
  size = [0, 0];
  #toPicture = new DOMMatrix();
  #fittedTo = "";

  /** Gives the picture's own size, and the device pixels to each of its own. */
  fit() {
    const area = safeArea();
    this.#fittedTo = JSON.stringify(area);
    const [across, down] = [Math.max(area.width, 60), Math.max(area.height, 60)];
    const zoom = Math.max(
      1,
      SHORT_SIDE / Math.min(across, down),
      LONG_SIDE / Math.max(across, down),
    );
    this.size = [Math.round(across * zoom), Math.round(down * zoom)];
    const [width, height] = this.turns % 2 ? [...this.size].reverse() : this.size;
    const placing = new DOMMatrix()
      .scale(1 / zoom)
      .translate(this.size[0] / 2, this.size[1] / 2)
      .rotate(90 * this.turns)
      .translate(-width / 2, -height / 2);
    const look = { width: `${width}px`, height: `${height}px`, transform: placing.toString() };
    Object.assign(element("stage").style, look);
    this.#toPicture = placing.inverse().translate(-area.left, -area.top);
    const scale = Math.min(devicePixelRatio / zoom, Math.sqrt(MOST_PIXELS / width / height));
    return { width, height, scale };
  }

  /** @param {PointerEvent} event */
  place({ clientX, clientY }) {
    const { x, y } = this.#toPicture.transformPoint({ x: clientX, y: clientY });
    return [Math.floor(x), Math.floor(y)];
  }

  /** @param {() => void} changed */
  watch(changed) {
    // It also reports once as it begins, when nothing has changed.
    const resized = () => this.#fittedTo !== JSON.stringify(safeArea()) && changed();
    new ResizeObserver(resized).observe(element("safe"));
    const watchRatio = () => {
      const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      ratio.addEventListener("change", () => (changed(), watchRatio()), { once: true });
    };
    watchRatio();
    element("canvas").addEventListener("contextrestored", changed);
  }
}
