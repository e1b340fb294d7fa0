// Playing offline, and taking a new version. Both need HTTPS.

const CHECK_MILLIS = 15 * 60_000;

/** If a new version has been fetched whole, reloads into it. */
export async function takeUpdate() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (!registration?.waiting || !registration.active) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
  await new Promise((resolve) => setTimeout(resolve, 5000));
}

/** @param {() => boolean} unattended whether a kiosk could restart now */
export async function keepOffline(unattended) {
  const registration = await navigator.serviceWorker?.register("service-worker.js");
  if (!registration) return;
  const check = () => registration.update().catch(() => {});
  check();
  setInterval(check, CHECK_MILLIS);
  setInterval(() => registration.waiting && unattended() && takeUpdate(), 5000);
}
