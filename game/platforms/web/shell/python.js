// Starts Python with the game on its path, for the page and for the worker alike.
import { withoutWasmGc } from "./apple.js";
import { own } from "./dom.js";
import { download, nearlyArrived } from "./downloads.js";
import { LOCK_FILE, PROGRAM_BYTES } from "./release.js";

/** @typedef {import("./pyodide.mjs").PyodideAPI} Python */

/**
 * The files come one after another, in the order of need, so that each is at work while the next
 * is on its way. `lastFiles` settles when the line is free for whatever else the game needs.
 * @param {boolean} onAppleTouch @param {Promise<Response>} program the answer for pyodide.asm.wasm
 */
export function startPython(onAppleTouch, program = fetch(own("pyodide.asm.wasm"))) {
  const core = nearlyArrived(program, PROGRAM_BYTES).then(() => download("core.pack"));
  const game = core.then(() => download("game.pack"));
  const answers = {
    "pyodide.asm.wasm": program,
    "core.zip": core.then((bytes) => new Response(bytes)),
  };
  const load = async () => {
    const { loadPyodide } = await import("./pyodide.mjs");
    const options = {
      indexURL: own("./"),
      stdLibURL: own("core.zip"),
      lockFileContents: LOCK_FILE,
    };
    return loadPyodide(options);
  };
  const loading = answering(answers, () => (onAppleTouch ? withoutWasmGc(load) : load()));
  // Pyodide waits for ever on a failure, but `game` has then failed too.
  const started = Promise.all([loading, game]).then(([python, archive]) => {
    python.pyimport("sys").path.append(keep(python, "game.zip", archive));
    return python;
  });
  return { started, lastFiles: core };
}

/** Pyodide fetches for itself, and takes no bytes from us, so its requests are answered here.
 * @template T @param {Record<string, Promise<Response>>} answers @param {() => Promise<T>} load */
async function answering(answers, load) {
  const plainFetch = fetch;
  self.fetch = (...request) => {
    const [name] = String(request[0]).split("/").slice(-1);
    return answers[name] ?? plainFetch(...request);
  };
  try {
    return await load();
  } finally {
    self.fetch = plainFetch;
  }
}

/** @param {Python} python @param {string} name of an archive that no first frame needs */
export async function loadArchive(python, name) {
  const path = keep(python, name, await download(name));
  python.pyimport("game.platforms.web.library").add_archive(path);
}

/** Returns its path. @param {Python} python @param {string} name @param {Uint8Array} archive */
function keep(python, name, archive) {
  python.FS.writeFile(`/lib/${name}`, archive, { canOwn: true });
  return `/lib/${name}`;
}
