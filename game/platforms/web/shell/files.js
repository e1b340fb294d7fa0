// Files that come in by a drop or the chooser, and go out as downloads.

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

/** @param {string} name @param {string} base64 */
export function download(name, base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/json";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
