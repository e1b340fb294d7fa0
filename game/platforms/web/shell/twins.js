// A real element over each control and each piece of text, for screen readers.
import { element } from "./dom.js";

/** @typedef {[id: string, rect: number[], label: string, kind: string, enabled: boolean,
 *   on: boolean | null, focused: boolean]} Described a `Node` of widgets.py */

const ECHO_MILLIS = 500; // a click this soon after a touch is that touch again
/** @type {Record<string, string>} */
const TAGS = { button: "button", heading: "h2", text: "p" };

export class Twins {
  touched = -Infinity;
  /** @type {Map<string, HTMLElement>} */
  #twins = new Map();
  /** @type {WeakMap<HTMLElement, string>} */
  #madeFrom = new WeakMap();
  /** @type {string[]} */
  #told = [];
  /** @type {string[]} on the screen before this one */
  #toldBehind = [];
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

  /** So that a key acts on the square that a reader is on. */
  selectFocused() {
    const twin = document.activeElement;
    const unselected = twin?.matches('button[data-name*="square-"]:not([aria-pressed])');
    if (this.readerHasFocus() && unselected) /** @type {HTMLElement} */ (twin).click();
  }

  /** @param {{screen: number, steered: boolean, nodes: Described[]}} outline */
  describe({ screen, steered, nodes }) {
    const hadFocus = document.activeElement?.parentElement === element("twins");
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
    const orphaned = hadFocus && document.activeElement === document.body;
    const first = parent.querySelector("h2") ?? parent.querySelector("button");
    const mirrored = focused ? this.#twins.get(focused[3] + focused[0]) : orphaned ? first : null;
    if (mirrored !== this.#mirrored && element("dialog").hidden)
      mirrored?.focus({ preventScroll: true });
    this.#mirrored = mirrored ?? this.#mirrored;
    this.#announce(nodes, screen);
  }

  /** @param {Described} node @param {Map<string, HTMLElement>} before */
  #twin(node, before) {
    const [id, [x, y, width, height], label, kind, enabled, on] = node;
    const twin = before.get(kind + id) ?? document.createElement(TAGS[kind]);
    if (this.#madeFrom.get(twin) === node.join()) return twin;
    this.#madeFrom.set(twin, node.join());
    const place = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    if (twin.textContent !== label) twin.textContent = label;
    for (const [name, value] of Object.entries({
      style: place,
      "data-name": id,
      lang: /^language-(.+)/.exec(id)?.[1] ?? null,
      tabindex: kind === "heading" ? "-1" : null,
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

  /** A new screen's heading, and whatever news was not there before.
   * @param {Described[]} nodes @param {number} screen */
  #announce(nodes, screen) {
    /** @param {string} wanted */
    const labels = (wanted) =>
      nodes.filter(([, , , kind]) => kind === wanted).map(([, , label]) => label);
    const [news, arrived] = [labels("news"), screen !== this.#screen];
    const known = arrived ? this.#toldBehind : this.#told; // a closed menu leaves the card as it was
    const fresh = news.filter((label) => !known.includes(label));
    const [heading] = arrived ? labels("heading") : [];
    if (heading && !fresh[0]?.toLowerCase().startsWith(heading.toLowerCase()))
      fresh.unshift(heading);
    const sentences = fresh.map((words) => (/[.!?…。！？]$/.test(words) ? words : `${words}.`));
    if (fresh.length) element("news").textContent = sentences.join(" ");
    if (arrived) this.#toldBehind = this.#told;
    [this.#told, this.#screen] = [news, screen];
  }
}
