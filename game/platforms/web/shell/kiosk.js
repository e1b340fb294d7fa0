// What a kiosk needs of the browser: the operator's settings and logo, and a screen that stays on.
import { hex } from "./dom.js";
import { FOLDER, recall, remember } from "./storage.js";

const PATIENCE_MILLIS = 4000;
const MOST_BYTES = (1 << 20) + 1; // just enough for the game to see that it is too large
const [LOGO_BYTES, LOGO_PIXELS] = [5_000_000, 16_000_000]; // as on the desktop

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

/** From beside the page; with no network, as it was last seen. Rejects a bad or huge picture.
 * @param {string} name */
export async function fetchLogo(name) {
  const [url, kept] = [encodeURI(name), await self.caches?.open(`${FOLDER} logo`)];
  const fresh = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MILLIS) }).catch(() => {});
  if (fresh?.ok) await kept?.put(url, fresh.clone());
  const file = await (fresh ?? (await kept?.match(url)))?.blob();
  if (!file || file.size > LOGO_BYTES) throw new Error(`${name} is missing or too large`);
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((onload, onerror) => Object.assign(picture, { onload, onerror }));
  if (picture.width * picture.height > LOGO_PIXELS) throw new Error(`${name} is too large`);
  return picture;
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
}
