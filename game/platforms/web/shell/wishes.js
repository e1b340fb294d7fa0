// What the system's settings ask of the game, and what the page takes over from the player's.

const QUERIES = [
  "(prefers-contrast: more), (forced-colors: active)",
  "(prefers-reduced-motion: reduce)",
].map((query) => matchMedia(query));

/** `Wishes` in platform.py. */
export const wishes = () => [navigator.languages, ...QUERIES.map((query) => query.matches)];

/** @param {Send} send */
export function watchWishes(send) {
  const changed = () => send(["wishes", ...wishes()]);
  for (const query of QUERIES) query.addEventListener("change", changed);
  addEventListener("languagechange", changed);
}

let followed = "";

/** @param {{language: string, sky: string}} look */
export function follow({ language, sky }) {
  if (followed === (followed = language + sky)) return;
  speak([language]);
  document.body.style.background = sky;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", sky);
  try {
    localStorage.setItem("doppelblock language", language);
  } catch {
    // The next loading screen is in the browser's.
  }
}
