// The build writes this file afresh, with the real values.

/** The bytes that are fetched before the first frame, for the progress bar. */
export const LOAD_BYTES = 1;
export const PROGRAM_BYTES = 1;
/** @type {string[]} */
export const SOUNDS = [];
/** @type {string[]} */
export const PRINT_FONTS = [];
/** Pyodide's list of packages, with none in it. */
export const LOCK_FILE = "";
