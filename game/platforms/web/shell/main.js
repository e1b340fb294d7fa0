// Loads the game and joins it to the browser. No rule, scene or layout is in the shell.
import { BOOT, keepClock, navigationType, readClock } from "./clock.js";
import { element, own } from "./dom.js";
import { chooseFile, download, keepFilesIn } from "./files.js";
import { backButton, listen } from "./input.js";
import { fetchConfig, fetchLogo, stayAwake } from "./kiosk.js";
import { Loop } from "./loop.js";
import { Painter } from "./painter.js";
import { loadTheRest, startPython } from "./python.js";
import { fontEvents, loadFonts, measure } from "./raster.js";
import { LOAD_BYTES } from "./release.js";
import { paste, share } from "./sharing.js";
import { Sound } from "./sound.js";
import { Stage } from "./stage.js";
import { FOLDER, Folder, recall } from "./storage.js";
import { Twins } from "./twins.js";
import { keepOffline, takeUpdate } from "./updates.js";
import { follow, watchWishes, wishes } from "./wishes.js";

const STALL_MILLIS = 30_000;
const TAKING_OVER = "taking over"; // kept through a reload, as the history's state

const loop = new Loop();
const { send } = loop;
const [stage, sound, twins] = [new Stage(), new Sound(), new Twins(send)];
const painter = new Painter(/** @type {HTMLCanvasElement} */ (element("canvas")));
const folder = new Folder(() => {
  loop.stop();
  halt(say("gone on"), say("play here"), () => {
    history.replaceState(TAKING_OVER, "");
    location.reload();
  });
});

const catchBack = backButton(send);

/** @type {Worker | undefined} */
let worker;

/** `Host` in host.py. */
const host = {
  measure,
  paint: painter.paint.bind(painter),
  /** @param {string} text */
  describe(text) {
    const outline = JSON.parse(text);
    follow(outline);
    twins.describe(outline);
    catchBack(outline.deep);
  },
  play: sound.play.bind(sound),
  loop: sound.loop.bind(sound),
  share: (/** @type {string} */ text) => void share(text, send),
  paste: () => void paste(send),
  download,
  choose_file: () => chooseFile(send),
  keep_journal: folder.keepJournal.bind(folder),
  sync: () => void folder.sync().then((kept) => send(["synced", kept])),
  leave: () => location.replace(location.pathname),
  /** @param {string} call @param {boolean} prints */
  work(call, prints) {
    worker ??= Object.assign(new Worker(own("worker.js"), { type: "module" }), {
      onmessage: (/** @type {MessageEvent} */ { data }) => send(data),
      onerror: () => send(["worker failed"]),
    });
    worker.postMessage([call, prints]);
  },
  stop_work() {
    worker?.terminate();
    worker = undefined;
  },
};

/** Moves the bar as bytes arrive, and gives up if none do. @template T @param {() => Promise<T>} load */
async function withProgress(load) {
  const [bar, plainFetch] = [/** @type {HTMLProgressElement} */ (element("progress")), fetch];
  let stall = setTimeout(unloaded, STALL_MILLIS);
  /** @param {ReadableStreamDefaultReader<Uint8Array> | undefined} reader */
  const count = async (reader) => {
    for (let chunk; (chunk = (await reader?.read())?.value) && stall;) {
      bar.value += (0.9 * chunk.length) / LOAD_BYTES;
      clearTimeout(stall);
      stall = setTimeout(unloaded, STALL_MILLIS);
    }
  };
  // Pyodide fetches for itself, tells of no progress, and waits for ever on a failure.
  window.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(
      (error) => (unloaded(), Promise.reject(error)),
    );
    if (!response.ok) unloaded();
    else if (navigator.serviceWorker?.controller) bar.value += 0.2;
    else count(response.clone().body?.getReader()).catch(unloaded);
    return response;
  };
  try {
    return await load();
  } finally {
    window.fetch = plainFetch;
    clearTimeout(stall);
    stall = 0;
  }
}

function installable() {
  if (
    !isSecureContext ||
    matchMedia("(display-mode: standalone)").matches ||
    !navigator.maxTouchPoints
  )
    return "";
  return /iPad|iPhone|Macintosh/.test(navigator.userAgent) ? "apple" : "other";
}

function refit() {
  const { width, height, scale } = stage.fit();
  painter.fit(width, height, scale);
  send(["resized", ...stage.size]);
}

async function start() {
  let waited = false;
  const decided = history.state === TAKING_OVER;
  if (decided) history.replaceState(null, "");
  await folder.claim((takeOver) => {
    if (decided) return takeOver();
    waited = true;
    halt(say("open elsewhere"), say("take over"), takeOver);
  });
  if (waited) {
    element("trouble").textContent = "";
    [element("retry").hidden, element("progress").hidden] = [true, false];
  }
  await takeUpdate();
  const config = /[?&](--)?kiosk/i.test(location.search) ? await fetchConfig() : [];
  const [python] = await withProgress(() => Promise.all([startPython(), loadFonts()]));
  const kept = await folder.mount(python.FS);
  keepFilesIn(python.FS);
  keepClock();
  const rest = config.length ? await loadTheRest(python).then(() => true) : false;
  if (config.length) python.FS.writeFile("/config.toml", new Uint8Array(config));
  element("safe").hidden = false;
  stage.fit();
  const facts = {
    address: location.origin + location.pathname,
    query: location.search.slice(1),
    folder: FOLDER,
    config: config.length ? "/config.toml" : null,
    journal: (kept && recall("journal")) || "",
    kept,
    size: stage.size,
    installable: installable(),
    wishes: wishes(),
    reloaded: navigationType() !== "navigate",
    boot: BOOT,
  };
  /** @type {Page | string} */
  const page = python
    .pyimport("game.platforms.web.page")
    .open_page(host, JSON.stringify(facts), ...readClock());
  if (typeof page === "string") return halt(page);
  stage.turns = page.turns;
  fontEvents.addEventListener("load", () => (send(["font"]), refit()));
  refit();
  element("curtain").hidden = true;
  loop.start(page);
  performance.mark("first frame");
  listen(send, stage, twins);
  stage.watch(refit);
  watchWishes(send);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? send(["hidden"]) : refit(),
  );
  if (page.kiosk) stayAwake();
  requestAnimationFrame(() => setTimeout(() => settleIn(page, rest ? null : python)));
}

/** @param {HTMLImageElement} logo */
function showLogo(logo) {
  painter.logo = logo;
  send(["logo", logo.width, logo.height]);
}

/** What can wait for the first frame. None of it is needed in order to play.
 * @param {Page} page @param {import("./python.js").Python | null} python if it still lacks the rest */
function settleIn(page, python) {
  page.settle_in();
  send(["settled"]);
  keepOffline(() => page.unattended());
  const chores = [
    sound.load(),
    python && loadTheRest(python),
    page.logo ? fetchLogo(page.logo).then(showLogo) : null,
  ];
  chores.push(navigator.storage?.persist?.().then(() => {}));
  for (const chore of chores) chore?.catch(console.warn);
}

start().catch((error) => {
  console.error(error);
  unloaded();
});
