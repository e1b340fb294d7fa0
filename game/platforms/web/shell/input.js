// Fingers, keys, pads, pasting and dropping, passed on for `events.py` to give them meaning.
import { element } from "./dom.js";
import { sendFile } from "./files.js";

const PHASES = /** @type {const} */ (["down", "move", "up", "cancel"]);

/** @param {Send} send @param {import("./stage.js").Stage} stage @param {import("./twins.js").Twins} twins */
export function listen(send, stage, twins) {
  const letGo = pointers(send, stage, twins);
  const release = () => (letGo(), send(["release", null]));
  addEventListener("blur", release);
  document.addEventListener("visibilitychange", release);
  keys(send, twins);
  pads(send);
  transfers(send);
  // What `touch-action` does not stop: menus, Safari's pinch, and its double tap on a button.
  for (const name of [
    "contextmenu",
    "gesturestart",
    "mousedown",
    "touchmove",
    "touchend",
    "wheel",
  ]) {
    element("safe").addEventListener(name, (event) => event.preventDefault(), { passive: false });
  }
}

/** Returns a function that cancels every finger that is down.
 * @param {Send} send @param {import("./stage.js").Stage} stage @param {import("./twins.js").Twins} twins */
function pointers(send, stage, twins) {
  const [glass, down] = [element("safe"), new Set()];
  for (const phase of PHASES) {
    glass.addEventListener(`pointer${phase}`, (event) => {
      if (phase === "down" && event.button === 0) {
        down.add(event.pointerId);
        // Or the rest of the touch would be lost along with a twin that leaves the page.
        if (event.isTrusted) glass.setPointerCapture(event.pointerId);
      }
      if (!down.has(event.pointerId)) return;
      if (phase === "up" || phase === "cancel") down.delete(event.pointerId);
      twins.touched = event.timeStamp;
      send(["pointer", phase, event.pointerId, ...stage.place(event)], event.timeStamp);
    });
  }
  return () => {
    for (const pointer of down) send(["pointer", "cancel", pointer, 0, 0]);
    down.clear();
  };
}

const busyElsewhere = () => !element("dialog").hidden || !element("curtain").hidden;

/** @param {Send} send @param {import("./twins.js").Twins} twins */
function keys(send, twins) {
  addEventListener("keydown", (event) => {
    const { key, code } = event;
    const control = (event.ctrlKey || event.metaKey) && !event.altKey;
    const presses = key === "Enter" || key === " ";
    if (busyElsewhere() || (presses && twins.readerHasFocus())) return;
    // The browser keeps its own shortcuts, and Ctrl+V comes back as a paste.
    const browsers = control
      ? !/^(Key[ACZY]|(Digit|Numpad)[1-9])$/.test(code) && !/^[aczy]$/i.test(key)
      : /^F\d$|^F1[01]/.test(key);
    if (browsers || (event.altKey && key.length > 1)) return;
    event.preventDefault();
    if (/^[\dxsdp.]$|^Backspace$|^Delete$/i.test(key)) twins.selectFocused();
    if (!event.repeat) send(["key", key, code, control, event.shiftKey], event.timeStamp);
  });
  addEventListener("keyup", ({ code }) => send(["release", code]));
}

/** A pad can only be polled, and is only while one is plugged in. @param {Send} send */
function pads(send) {
  /** @type {Map<string, number>} */
  const last = new Map();
  /** @param {string} name @param {number} value */
  const changed = (name, value) => (last.get(name) ?? 0) !== value && last.set(name, value);
  let polling = false;
  const poll = () => {
    const plugged = navigator.getGamepads().filter((pad) => pad !== null);
    for (const { index, buttons, axes, mapping } of plugged) {
      buttons.forEach(({ pressed }, button) => {
        if (changed(`${index} button ${button}`, Number(pressed))) {
          send(["button", index, button, pressed, mapping === "standard"]);
        }
      });
      axes.slice(0, 2).forEach((tilt, axis) => {
        const value = Math.round(tilt * 4) / 4; // a stick at rest trembles
        if (changed(`${index} axis ${axis}`, value)) send(["axis", index, axis, value]);
      });
    }
    polling = plugged.length > 0;
    if (polling) requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", () => polling || poll());
  addEventListener("gamepaddisconnected", ({ gamepad }) => send(["unplugged", gamepad.index]));
  if ("getGamepads" in navigator) poll();
}

/** @param {Send} send */
function transfers(send) {
  addEventListener("paste", (event) => {
    if (!busyElsewhere()) send(["pasted", event.clipboardData?.getData("text") ?? ""]);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (file) sendFile(file, send);
    else send(["dropped", event.dataTransfer?.getData("text") ?? ""]);
  });
}
