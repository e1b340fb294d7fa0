// Playing offline, and taking a new version. Both need HTTPS.

const CHECK_MILLIS = 15 * 60_000;
const RETRY_MILLIS = 20_000;

/** If a new version has been fetched whole, reloads into it. */
export async function takeUpdate() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (!registration?.waiting || !registration.active) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
  await new Promise((resolve) => setTimeout(resolve, 5000));
}

/** @param {() => boolean} unattended whether a kiosk could restart now */
export function keepOffline(unattended) {
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let timer = 0;
  // A first installation that fails takes its registration with it, so each check registers.
  const check = async () => {
    clearTimeout(timer);
    timer = setTimeout(check, navigator.serviceWorker?.controller ? CHECK_MILLIS : RETRY_MILLIS);
    try {
      registration = await navigator.serviceWorker?.register("service-worker.js");
      await registration?.update();
    } catch {
      // There will be another check.
    }
  };
  check();
  addEventListener("online", check);
  setInterval(() => registration?.waiting && unattended() && takeUpdate(), 5000);
}
