// Seconds that go on through a reload and a sleep, and never back.
//
// Between two loads only the device's date measures the time, and anyone can set that. So a gap
// that is negative, or that a reload's own clock contradicts, begins a new "boot", and a round that
// spans two boots sets no Best.
import { recall, remember } from "./storage.js";

const SLEEP_MILLIS = 2000; // a gap between the two clocks that is no mere drift
const RELOAD_MILLIS = 10_000; // how far they may disagree on the length of a reload

/** @typedef {{boot: string, steady: number, wall: number, leaving: boolean}} Reading */

/** @returns {Reading} */
function firstReading() {
  const wall = Date.now();
  const fresh = { boot: `page ${Math.random()}`, steady: wall, wall, leaving: false };
  try {
    /** @type {Reading} */
    const last = JSON.parse(recall("clock") ?? "");
    const gap = wall - last.wall;
    const reloaded = last.leaving && navigationType() === "reload";
    const contradicted = reloaded && Math.abs(gap - performance.now()) > RELOAD_MILLIS;
    if (gap >= 0 && !contradicted) return { ...fresh, boot: last.boot, steady: last.steady + gap };
  } catch {
    // There was no earlier load.
  }
  return fresh;
}

export function navigationType() {
  return performance.getEntriesByType("navigation")[0]?.toJSON().type ?? "navigate";
}

const first = firstReading();
export const BOOT = first.boot;

let offset = first.steady - performance.now(); // from the page's own clock to the steady one
let wallOffset = first.wall - performance.now(); // and to the date
let latest = 0;

/** The steady clock and the wall clock. @param {number} [at] an event's time stamp */
export function readClock(at = performance.now()) {
  const wall = Date.now();
  const jump = wall - performance.now() - wallOffset;
  if (Math.abs(jump) > SLEEP_MILLIS) {
    // performance.now() stands still while the device sleeps. A date set back changes nothing.
    offset += Math.max(0, jump);
    wallOffset += jump;
    keepReading(false);
  }
  latest = Math.max(latest, at + offset);
  return /** @type {const} */ ([latest / 1000, wall / 1000]);
}

/** @param {boolean} leaving */
function keepReading(leaving) {
  const now = performance.now();
  const reading = { boot: BOOT, steady: now + offset, wall: now + wallOffset, leaving };
  remember("clock", JSON.stringify(reading));
}

/** Only the tab that has the data folder does this. */
export function keepClock() {
  keepReading(false);
  addEventListener("pagehide", () => {
    readClock();
    keepReading(true);
  });
}
