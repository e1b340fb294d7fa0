// Seconds that go on through a reload and a sleep, and never back while the page is open.

const SLEEP_MILLIS = 2000; // a gap between the two clocks that is no mere drift

let offset = Date.now() - performance.now();
let latest = 0;

/** The steady clock and the wall clock. @param {number} [at] an event's time stamp */
export function readClock(at = performance.now()) {
  const wall = Date.now();
  // performance.now() stands still while the device sleeps.
  if (wall - performance.now() - offset > SLEEP_MILLIS) offset = wall - performance.now();
  latest = Math.max(latest, at + offset);
  return /** @type {const} */ ([latest / 1000, wall / 1000]);
}
