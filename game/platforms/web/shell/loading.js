// The loading screen's bar, which moves only as bytes arrive and as each step of starting ends.
import { element } from "./dom.js";
import { LOAD_BYTES } from "./release.js";

const STALL_MILLIS = 30_000;
const DOWNLOAD_SHARE = 0.6; // of the bar: about its share of a first visit on a tablet

const bar = /** @type {HTMLProgressElement} */ (element("progress"));
const stage = element("stage-of-loading");

/** Counts whatever `load` fetches, and gives up if nothing arrives.
 * @template T @param {() => Promise<T>} load */
export async function whileDownloading(load) {
  const plainFetch = fetch;
  let arrived = 0;
  let loading = true;
  let stall = setTimeout(unloaded, STALL_MILLIS);

  /** @param {Response} response */
  async function count(response) {
    const reader = response.clone().body?.getReader();
    for (let chunk; (chunk = (await reader?.read())?.value) && loading;) {
      arrived += chunk.length;
      showDownloaded(arrived / LOAD_BYTES);
      clearTimeout(stall);
      stall = setTimeout(unloaded, STALL_MILLIS);
    }
  }

  // Pyodide fetches for itself, tells of no progress, and waits for ever on a failure.
  window.fetch = async (...request) => {
    const response = await plainFetch(...request).catch((error) => {
      unloaded();
      throw error;
    });
    if (response.ok) count(response).catch(unloaded);
    else unloaded();
    return response;
  };
  try {
    return await load();
  } finally {
    window.fetch = plainFetch;
    loading = false;
    clearTimeout(stall);
  }
}

/** @param {number} share */
function showDownloaded(share) {
  bar.value = DOWNLOAD_SHARE * share;
  const percent = String(Math.floor(100 * share));
  stage.textContent = share < 1 ? say("loaded").replace("{percent}", percent) : say("starting");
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
