// The Web Worker that makes boards and finds hints. `runner.py` has both ends of the talk.
import { loadTheRest, startPython } from "./python.js";

const starting = startPython().then(async (python) => {
  await loadTheRest(python);
  return python;
});
/** @type {Promise<void> | undefined} */
let printing;

onmessage = async ({ data: [call, prints] }) => {
  try {
    const python = await starting;
    if (prints) await (printing ??= loadTheRest(python, "print.zip"));
    /** @param {number} kind @param {unknown} payload */
    const report = (kind, payload) => postMessage(["report", kind, payload]);
    python.pyimport("game.platforms.web.runner").serve(call, report);
  } catch (error) {
    console.error(error);
    postMessage(["worker failed"]);
  }
};
