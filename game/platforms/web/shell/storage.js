// The data folder, which only one tab at a time may have. `saving.py` says how it is used.

/** Two copies of the game on one host keep apart. It is also the name of the IndexedDB. */
export const FOLDER = `/doppelblock${new URL("..", import.meta.url).pathname.replaceAll("/", "-")}data`;

const PATIENCE_MILLIS = 15_000; // Safari has been known never to answer

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`${FOLDER} ${name}`);
  } catch {
    return null;
  }
}

/** Says whether it could. @param {string} name @param {string} text */
export function remember(name, text) {
  try {
    localStorage.setItem(`${FOLDER} ${name}`, text);
    return true;
  } catch {
    return false;
  }
}

export class Folder {
  #token = String(Math.random());
  #signed = false;
  #lost = false;
  #onLoss;
  /** @type {any} Emscripten's file system, once the stored folder has been read into it */
  #files;

  /** @param {() => void} onLoss another tab has taken over */
  constructor(onLoss) {
    this.#onLoss = onLoss;
  }

  /** Waits for any other tab to close, unless the player calls `takeOver`.
   * @param {(takeOver: () => void) => void} onWaiting */
  async claim(onWaiting) {
    if (navigator.locks) {
      await new Promise((granted) => {
        const waiting = new AbortController();
        // A reloaded page may take a moment to let go.
        const timer = setTimeout(
          () => onWaiting(() => (waiting.abort(), ask({ steal: true }))),
          700,
        );
        /** @param {LockOptions} how */
        const ask = (how) => {
          let held = false;
          const hold = () => {
            held = true;
            clearTimeout(timer);
            granted(null);
            return new Promise(() => {});
          };
          navigator.locks.request(FOLDER, how, hold).catch(() => {
            if (held) this.#lose();
            else if (!waiting.signal.aborted) hold(); // locks are denied along with storage
          });
        };
        ask({ signal: waiting.signal });
      });
    }
    // The token also guards where there are no locks, and against a tab that thaws too late.
    this.#signed = remember("owner", this.#token);
    addEventListener("storage", () => this.#owned());
  }

  #owned() {
    const owner = recall("owner");
    if (this.#signed && owner && owner !== this.#token) this.#lose();
    return !this.#lost;
  }

  #lose() {
    this.#lost = true;
    this.#onLoss();
  }

  /** Says whether the folder will be kept. @param {any} files */
  async mount(files) {
    files.mkdir(FOLDER);
    files.mount(files.filesystems.IDBFS, {}, FOLDER);
    // A folder that could not be read is never written, which would wipe it.
    if (await synced(files, true)) this.#files = files;
    return Boolean(this.#files);
  }

  async sync() {
    return this.#owned() && Boolean(this.#files) && synced(this.#files, false);
  }

  /** Says whether it could. @param {string} text */
  keepJournal(text) {
    return this.#owned() && Boolean(this.#files) && remember("journal", text);
  }
}

/** @param {any} files @param {boolean} reading @returns {Promise<boolean>} */
function synced(files, reading) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MILLIS, false);
    /** @param {unknown} error */
    const settle = (error) => {
      clearTimeout(timer);
      if (error) files.filesystems.IDBFS.quit(); // the connection may be what was lost
      resolve(!error);
    };
    try {
      files.syncfs(reading, settle);
    } catch (error) {
      settle(error);
    }
  });
}
