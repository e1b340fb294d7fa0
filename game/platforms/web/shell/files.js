// Files that come in by a drop or the chooser, and go out by a download or the share sheet.
import { isAppleTouch, isInstalled } from "./apple.js";
import { ask } from "./dialog.js";

const DROPPED = "/tmp/dropped"; // as in page.py

/** @type {any} Emscripten's file system */
let files;

/** @param {any} fileSystem */
export function keepFilesIn(fileSystem) {
  files = fileSystem;
}

/** One that cannot be read arrives empty, and is refused as such.
 * @param {File} file @param {Send} send */
export async function sendFile(file, send) {
  const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  files.writeFile(DROPPED, new Uint8Array(bytes), { canOwn: true });
  send(["dropped file"]);
}

/** It stays referred to, since Safari drops the choice of one that has been collected. */
const chooser = Object.assign(document.createElement("input"), { type: "file" });

/** @param {Send} send */
export function chooseFile(send) {
  chooser.value = "";
  chooser.onchange = () => chooser.files?.[0] && sendFile(chooser.files[0], send);
  chooser.click();
}

/** @typedef {"downloaded" | "shared" | "cancelled" | "refused"} Outcome as in drives.py */

/** @param {string} name @param {string} base64 @returns {Promise<Outcome>} */
export async function giveFile(name, base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/json";
  const file = new File([bytes], name, { type });
  // In an app on Apple's Home Screen, a download does nothing and says nothing.
  return isAppleTouch() && isInstalled() ? shareFile(file) : download(file);
}

/** @param {File} file @returns {Outcome} */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "downloaded";
}

/** @param {File} file @returns {Promise<Outcome>} */
async function shareFile(file, justTapped = false) {
  try {
    await navigator.share({ files: [file] });
    return "shared";
  } catch (error) {
    const cause = error instanceof DOMException && error.name;
    if (cause === "AbortError") return "cancelled";
    if (cause !== "NotAllowedError" || justTapped) return "refused";
  }
  // The sheet opens only just after a tap, and the file took longer than that to make.
  const agreed = (await ask("file ready", "save")) !== null;
  return agreed ? shareFile(file, true) : "cancelled";
}
