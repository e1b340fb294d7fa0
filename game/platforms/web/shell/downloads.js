// The files of this release, counted as they arrive.
import { own } from "./dom.js";

/** @type {Set<(bytes: number) => void>} each is told the size of every piece */
export const counters = new Set();

/** @param {Response} response @param {(bytes: number) => void} [alsoCount] */
function counted(response, alsoCount) {
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const counter = new TransformStream({
    transform(piece, onward) {
      for (const count of counters) count(piece.length);
      alsoCount?.(piece.length);
      onward.enqueue(piece);
    },
  });
  return response.body.pipeThrough(counter);
}

/** Settles in time for the next file to be asked for without a gap. It reads a copy.
 * @param {Promise<Response>} answer @param {number} bytes of the whole */
export async function nearlyArrived(answer, bytes) {
  const copy = (await answer).clone();
  let left = bytes;
  return new Promise((resolve, reject) => {
    const pieces = counted(copy, (length) => (left -= length) < bytes / 10 && resolve(null));
    pieces.pipeTo(new WritableStream()).then(resolve, reject);
  });
}

/** A ".pack" is unpacked as it arrives. @param {string} name */
export async function download(name) {
  let pieces = counted(await fetch(own(name)));
  if (name.endsWith(".pack")) pieces = pieces.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(pieces).arrayBuffer());
}
