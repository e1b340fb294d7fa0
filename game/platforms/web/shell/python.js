// Starts Python with the game on its path, for the page and for the worker alike.
import { loadPyodide } from "./pyodide.mjs";
import { own } from "./dom.js";

/** @typedef {import("./pyodide.mjs").PyodideAPI} Python */

/** @param {string} name */
export async function download(name) {
  const response = await fetch(own(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function startPython() {
  const [python, game] = await Promise.all([
    loadPyodide({ indexURL: own("./"), stdLibURL: own("core.zip"), lockFileURL: own("lock.json") }),
    download("game.zip"),
  ]);
  addToPath(python, "game.zip", game);
  return python;
}

/** The rest of the library, which no first frame needs. @param {Python} python */
export async function loadTheRest(python, name = "rest.zip") {
  addToPath(python, name, await download(name));
}

/** @param {Python} python @param {string} name @param {Uint8Array} archive */
function addToPath(python, name, archive) {
  python.FS.writeFile(`/lib/${name}`, archive);
  python.runPython(`import sys; sys.path.insert(0, "/lib/${name}")`);
}
