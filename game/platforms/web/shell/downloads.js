// The files of this release, counted as they arrive.
import { own } from "./dom.js";

/** @type {Set<(bytes: number) => void>} each is told the size of every piece */
export const counters = new Set();

/** @param {Response} response @param {(piece: Uint8Array<ArrayBuffer>) => void} take */
async function read(response, take) {
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const reader = response.body.getReader();
  for (let piece; (piece = (await reader.read()).value);) {
    take(piece);
    for (const count of counters) count(piece.length);
  }
}

/** Settles in time for the next file to be asked for without a gap. It reads a copy.
 * @param {Promise<Response>} answer @param {number} bytes of the whole */
export async function nearlyArrived(answer, bytes) {
  const copy = (await answer).clone();
  let left = bytes;
  return new Promise((resolve, reject) => {
    const reading = read(copy, (piece) => (left -= piece.length) < bytes / 10 && resolve(null));
    reading.then(resolve, reject);
  });
}

/** @param {string} name */
export async function downloadBlob(name) {
  /** @type {BlobPart[]} */
  const pieces = [];
  await read(await fetch(own(name)), (piece) => pieces.push(piece));
  return new Blob(pieces);
}

/** @param {string} name */
export const download = async (name) =>
  new Uint8Array(await (await downloadBlob(name)).arrayBuffer());
