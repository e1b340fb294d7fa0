// The build puts Pyodide beside the shell.
export * from "../../../../tools/web/node_modules/pyodide/pyodide.js";
