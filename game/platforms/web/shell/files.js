// Files that come in by a drop or the chooser, and go out as downloads.

const MOST_BYTES = 64_000_001; // just enough for the game to see that a file is too large

/** @param {File} file @param {Send} send */
export function sendFile(file, send) {
  const reader = new FileReader();
  reader.onloadend = () => send(["dropped file", String(reader.result).split(",")[1] ?? ""]);
  reader.readAsDataURL(file.slice(0, MOST_BYTES));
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
