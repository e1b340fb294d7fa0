// The Web Worker that makes boards and finds hints. `runner.py` has both ends of the talk.
import { download, loadTheRest, startPython } from "./python.js";

const starting = startPython().then(async (python) => {
  await loadTheRest(python);
  return python;
});
/** @type {Promise<unknown> | undefined} */
let printing;

/** Without it, a PDF has "?" for Japanese. @param {import("./python.js").Python} python */
async function addFont(python) {
  const font = await download("japanese.ttf").catch(() => undefined);
  python.FS.mkdirTree("/assets/fonts");
  if (font) python.FS.writeFile("/assets/fonts/japanese.ttf", font);
}

onmessage = async ({ data: [call, prints] }) => {
  try {
    const python = await starting;
    if (prints)
      await (printing ??= Promise.all([loadTheRest(python, "print.zip"), addFont(python)]));
    /** @param {number} kind @param {unknown} payload */
    const report = (kind, payload) => postMessage(["report", kind, payload]);
    python.pyimport("game.platforms.web.runner").serve(call, report);
  } catch (error) {
    console.error(error);
    postMessage(["worker failed"]);
  }
};
