// The browser's Back, and Android's gesture, close a screen instead of leaving the page.
//
// While there is a screen to close, the page stands on a second entry in the history. Chromium's
// Back skips a page that has added an entry since the last Back with no touch in between. So that
// entry is made once, and from then on the page only steps between the two.

const GUARD = "deep";

/** Returns a function to be told whether there is a screen to close. @param {Send} send */
export function backButton(send) {
  let deep = false;
  let guardExists = false;
  let stepping = false; // the next popstate is our own doing

  function settle() {
    const onGuard = history.state === GUARD;
    guardExists ||= onGuard;
    if (stepping || deep === onGuard) return;
    if (guardExists) {
      stepping = true;
      history.go(deep ? 1 : -1);
    } else {
      history.pushState(GUARD, "");
      guardExists = true;
    }
  }

  addEventListener("popstate", () => {
    const pressed = !stepping && deep && history.state !== GUARD;
    stepping = false;
    settle(); // first, so that a second Back, while the game is busy, has somewhere to go
    if (pressed) send(["back"]);
  });
  // Coming back from another page, whose entry may have taken the guard's place.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) guardExists = history.state === GUARD;
  });
  return (/** @type {boolean} */ hasScreenToClose) => {
    deep = hasScreenToClose;
    settle();
  };
}
