// The Web Worker that makes boards and finds hints. `runner.py` has both ends of the talk.
import { download } from "./downloads.js";
import { loadArchive, startPython } from "./python.js";
import { PRINT_FONTS } from "./release.js";

const starting = startPython(self.name === "apple").started.then(async (python) => {
  await loadArchive(python, "rest.zip");
  return python;
});
/** @type {Promise<unknown> | undefined} */
let printing;

/** @param {import("./python.js").Python} python @param {string} name */
async function addFont(python, name) {
  python.FS.mkdirTree("/assets/fonts");
  python.FS.writeFile(`/assets/fonts/${name}`, await download(name));
}

/** All of it or nothing: with a font missing, a PDF would have "?" for its letters.
 * @param {import("./python.js").Python} python */
const loadPrinting = (python) =>
  Promise.all([
    loadArchive(python, "print.zip"),
    ...PRINT_FONTS.map((name) => addFont(python, name)),
  ]);

onmessage = async ({ data: [call, prints] }) => {
  try {
    const python = await starting;
    if (prints) await (printing ??= loadPrinting(python));
    /** @param {number} kind @param {unknown} payload */
    const report = (kind, payload) => postMessage(["report", kind, payload]);
    python.pyimport("game.platforms.web.runner").serve(call, report);
  } catch (error) {
    console.error(error);
    postMessage(["worker failed"]);
  }
};
