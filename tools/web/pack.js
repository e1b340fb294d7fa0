// Runs pack.py under the Python that the site ships, since only that can compile for it.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// A traceback needs only its lines, and the columns are a sixth of the bytecode.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/staging", process.argv[2]);
python.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
