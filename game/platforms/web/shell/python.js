// Starts Python with the game on its path, for the page and for the worker alike.
import { withoutWasmGc } from "./apple.js";
import { download, own } from "./dom.js";
import { LOCK_FILE } from "./release.js";

/** @typedef {import("./pyodide.mjs").PyodideAPI} Python */

/** @param {boolean} onAppleTouch */
export async function startPython(onAppleTouch) {
  const load = async () => {
    const { loadPyodide } = await import("./pyodide.mjs");
    return loadPyodide({
      indexURL: own("./"),
      stdLibURL: own("core.zip"),
      lockFileContents: LOCK_FILE,
    });
  };
  const [python, game] = await Promise.all([
    onAppleTouch ? withoutWasmGc(load) : load(),
    download("game.pack").then(gunzipped),
  ]);
  python.pyimport("sys").path.append(keep(python, "game.zip", game));
  return python;
}

/** @param {Python} python @param {string} name of an archive that no first frame needs */
export async function loadArchive(python, name) {
  const path = keep(python, name, await download(name));
  python.pyimport("game.platforms.web.library").add_archive(path);
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function gunzipped(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Returns its path. @param {Python} python @param {string} name @param {Uint8Array} archive */
function keep(python, name, archive) {
  python.FS.writeFile(`/lib/${name}`, archive, { canOwn: true });
  return `/lib/${name}`;
}
