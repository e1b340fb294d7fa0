// The loading screen's bar, which moves only as bytes arrive and as each step of starting ends.
import { element } from "./dom.js";
import { counters } from "./downloads.js";
import { LOAD_BYTES } from "./release.js";

const STALL_MILLIS = 30_000;
const DOWNLOAD_SHARE = 0.6; // of the bar: about its share of a first visit on a tablet

const bar = /** @type {HTMLProgressElement} */ (element("progress"));
const stage = element("stage-of-loading");

/** Counts whatever `load` downloads, and gives up if nothing arrives.
 * @template T @param {() => Promise<T>} load */
export async function whileDownloading(load) {
  let arrived = 0;
  let stall = setTimeout(unloaded, STALL_MILLIS);

  /** @param {number} bytes */
  function count(bytes) {
    arrived += bytes;
    showDownloaded(arrived / LOAD_BYTES);
    clearTimeout(stall);
    stall = setTimeout(unloaded, STALL_MILLIS);
  }

  counters.add(count);
  try {
    return await load();
  } finally {
    counters.delete(count);
    clearTimeout(stall);
  }
}

/** @param {number} share */
function showDownloaded(share) {
  const percent = String(Math.floor(100 * share));
  const words = share < 1 ? say("loaded").replace("{percent}", percent) : say("starting");
  if (words === stage.textContent) return; // there are hundreds of pieces
  bar.value = DOWNLOAD_SHARE * share;
  stage.textContent = words;
}

/** Each step holds up the page, so the bar is let move between them. @param {(() => void)[]} steps */
export async function whileStarting(steps) {
  stage.textContent = say("starting");
  for (const [done, step] of steps.entries()) {
    // Python's own start counts as the first, and the first frame as the last.
    bar.value = DOWNLOAD_SHARE + ((1 - DOWNLOAD_SHARE) * (done + 2)) / (steps.length + 2);
    await new Promise((resolve) => setTimeout(resolve));
    step();
  }
}
