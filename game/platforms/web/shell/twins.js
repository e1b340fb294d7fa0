// A real element over each control and each piece of text, for screen readers.
import { element } from "./dom.js";

/** @typedef {[id: string, rect: number[], label: string, kind: string, enabled: boolean,
 *   on: boolean | null, focused: boolean]} Described a `Node` of widgets.py */

const ECHO_MILLIS = 500; // a click this soon after a touch is that touch again

export class Twins {
  touched = -Infinity;
  /** @type {Map<string, HTMLElement>} */
  #twins = new Map();
  /** @type {string[]} */
  #told = [];
  /** @type {HTMLElement | null} the one that has the game's own focus */
  #mirrored = null;
  #screen = 0;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** Whether the focus was put on a twin by something other than the game. */
  readerHasFocus() {
    const focused = document.activeElement;
    return focused?.parentElement === element("twins") && focused !== this.#mirrored;
  }

  /** @param {string} outline */
  describe(outline) {
    /** @type {{screen: number, steered: boolean, nodes: Described[]}} */
    const { screen, steered, nodes } = JSON.parse(outline);
    const [parent, shown] = [element("twins"), nodes.filter(([, , , kind]) => kind !== "news")];
    const before = this.#twins;
    this.#twins = new Map(shown.map((node) => [node[3] + node[0], this.#twin(node, before)]));
    for (const [key, twin] of before) if (!this.#twins.has(key)) twin.remove();
    // Twins stay the same elements where they can, so that a reader keeps its place.
    [...this.#twins.values()].forEach((twin, index) => {
      if (parent.children[index] !== twin)
        parent.insertBefore(twin, parent.children[index] ?? null);
    });
    const focused = steered && shown.find((node) => node[6]);
    const mirrored = (focused && this.#twins.get(focused[3] + focused[0])) || null;
    if (mirrored !== this.#mirrored && element("dialog").hidden)
      mirrored?.focus({ preventScroll: true });
    this.#mirrored = mirrored ?? this.#mirrored;
    this.#announce(nodes, screen);
  }

  /** @param {Described} node @param {Map<string, HTMLElement>} before */
  #twin([id, [x, y, width, height], label, kind, enabled, on], before) {
    const twin =
      before.get(kind + id) ?? document.createElement(kind === "button" ? "button" : "p");
    const place = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    if (twin.textContent !== label) twin.textContent = label;
    for (const [name, value] of Object.entries({
      style: place,
      "data-name": id,
      "aria-disabled": enabled ? null : "true",
      "aria-pressed": on === null ? null : String(on),
    })) {
      if (value === null) twin.removeAttribute(name);
      else if (twin.getAttribute(name) !== value) twin.setAttribute(name, value);
    }
    twin.onclick = ({ detail, timeStamp }) => {
      if (kind === "button" && (!detail || timeStamp - this.touched > ECHO_MILLIS)) {
        this.#send(["activate", x + (width >> 1), y + (height >> 1)]);
      }
    };
    return twin;
  }

  /** What is new on the card, or else a new screen's first words.
   * @param {Described[]} nodes @param {number} screen */
  #announce(nodes, screen) {
    /** @param {string} wanted */
    const labels = (wanted) =>
      nodes.filter(([, , , kind]) => kind === wanted).map(([, , label]) => label);
    const news = labels("news");
    const fresh = news.filter((label) => !this.#told.includes(label));
    if (screen !== this.#screen) fresh.unshift(...labels("text").slice(0, 2));
    if (fresh.length) element("news").textContent = fresh.join(". ");
    [this.#told, this.#screen] = [news, screen];
  }
}
