/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** A file of this release. @param {string} name */
export const own = (name) => new URL(name, import.meta.url).href;

/** @param {string} name of a file of this release */
export async function download(name) {
  const response = await fetch(own(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {Uint8Array} bytes */
export const hex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
