// What a kiosk needs of the browser: the operator's settings, and a screen that stays on.
import { hex } from "./dom.js";
import { recall, remember } from "./storage.js";

const PATIENCE_MILLIS = 4000;
const MOST_BYTES = (1 << 20) + 1; // just enough for the game to see that it is too large

/** config.toml from beside the page; with no network, as it was last seen. */
export async function fetchConfig() {
  try {
    const response = await fetch("config.toml", {
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MILLIS),
    });
    // Some hosts answer for a missing file with a page.
    const missing =
      response.status === 404 ||
      (response.ok && response.headers.get("content-type")?.includes("html"));
    if (missing || response.ok) {
      const bytes = new Uint8Array(
        missing ? new ArrayBuffer(0) : await response.arrayBuffer(),
      ).slice(0, MOST_BYTES);
      remember("config", hex(bytes));
      return bytes;
    }
  } catch {
    // The last one will do.
  }
  return Uint8Array.from(recall("config")?.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

export function stayAwake() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  // It is lost whenever the page is hidden, and Safari gives it only after a touch.
  const ask = async () => {
    if (!lock || lock.released)
      lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  for (const name of ["visibilitychange", "pointerup"]) document.addEventListener(name, ask);
  ask();
  document.querySelector("link[rel=manifest]")?.setAttribute("href", "kiosk.webmanifest");
}
