// The files of this release, counted as they arrive.
import { own } from "./dom.js";

/** @type {Set<(bytes: number) => void>} each is told the size of every piece */
export const counters = new Set();

/** Returns its pieces, in the order of their coming. @param {Response} response */
export async function readAll(response) {
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const reader = response.body.getReader();
  const pieces = [];
  for (let piece; (piece = (await reader.read()).value);) {
    pieces.push(piece);
    for (const count of counters) count(piece.length);
  }
  return pieces;
}

/** @param {string} name */
export const downloadBlob = async (name) => new Blob(await readAll(await fetch(own(name))));

/** @param {string} name */
export const download = async (name) =>
  new Uint8Array(await (await downloadBlob(name)).arrayBuffer());
