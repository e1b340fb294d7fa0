// Steps the game: at once for each event, and otherwise only when the game says that it is due.
import { readClock } from "./clock.js";

const DESCRIBE_MILLIS = 40; // after input, so that the twins stay out of a quick tap's way

export class Loop {
  /** @type {Page | undefined} */
  #page;
  /** @type {GameEvent[]} */
  #events = [];
  #stepping = false;
  #frame = 0;
  #timer = 0;
  #describing = 0;

  /** @param {Page} page */
  start(page) {
    this.#page = page;
    this.#step();
  }

  stop() {
    this.#page = undefined;
  }

  /** Stepping inside the handler is what lets a tap use the clipboard. @type {Send} */
  send = (event, at) => {
    this.#events.push(event);
    if (event[1] === "move" || this.#stepping) this.#schedule(0);
    else this.#step(at);
  };

  /** @param {number} [at] */
  #step(at) {
    this.#stepping = true;
    this.#call((page) => {
      const rest = page.step(JSON.stringify(this.#events.splice(0)), ...readClock(at));
      this.#schedule(this.#events.length ? 0 : rest);
      if (page.has_chores) this.#scheduleChores();
    });
    this.#stepping = false;
  }

  #scheduleChores() {
    setTimeout(() => this.#call((page) => page.run_store()));
    if (this.#describing) return;
    this.#describing = setTimeout(() => {
      this.#describing = 0;
      this.#call((page) => page.describe());
    }, DESCRIBE_MILLIS);
  }

  /** @param {number} seconds */
  #schedule(seconds) {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    // A hidden page gets no frames, but may still have something to save.
    if (seconds || document.hidden)
      this.#timer = setTimeout(() => this.#step(), document.hidden ? 1000 : seconds * 1000);
    else this.#frame = requestAnimationFrame(() => this.#step());
  }

  /** @param {(page: Page) => void} work */
  #call(work) {
    try {
      if (this.#page) work(this.#page);
    } catch (error) {
      console.error(error);
      this.stop();
      halt(say("stopped"));
    }
  }
}
