// The build writes this file afresh, with the real values.

/** The bytes that are fetched before the first frame, for the progress bar. */
export const LOAD_BYTES = 1;
/** @type {string[]} */
export const SOUNDS = [];
