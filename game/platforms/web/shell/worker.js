// The Web Worker that makes boards and finds hints. `runner.py` has both ends of the talk.
import { loadTheRest, startPython } from "./python.js";

const serving = startPython().then(async (python) => {
  await loadTheRest(python);
  return python.pyimport("game.platforms.web.runner").serve;
});

onmessage = async ({ data }) => {
  try {
    /** @param {number} kind @param {unknown} payload */
    const report = (kind, payload) => postMessage(["report", kind, payload]);
    (await serving)(data, report);
  } catch (error) {
    console.error(error);
    postMessage(["worker failed"]);
  }
};
