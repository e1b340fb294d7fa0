// Loads the game and joins it to the browser. No rule, scene or layout is in the shell.
import { isAppleTouch, isInstalled } from "./apple.js";
import { backButton } from "./back.js";
import { BOOT, keepClock, navigationType, readClock } from "./clock.js";
import { element, own } from "./dom.js";
import { chooseFile, giveFile, keepFilesIn } from "./files.js";
import { listen } from "./input.js";
import { fetchConfig, fetchLogo, stayAwake } from "./kiosk.js";
import { whileDownloading, whileStarting } from "./loading.js";
import { Loop } from "./loop.js";
import { abort, ask } from "./network.js";
import { Painter } from "./painter.js";
import { loadArchive, startPython } from "./python.js";
import { fontEvents, loadFonts, measure } from "./raster.js";
import { paste, share } from "./sharing.js";
import { Sound } from "./sound.js";
import { Stage } from "./stage.js";
import { FOLDER, Folder, recall } from "./storage.js";
import { Twins } from "./twins.js";
import { keepOffline, takeUpdate } from "./updates.js";
import { follow, watchWishes, wishes } from "./wishes.js";

// Imported one at a time, to move the bar. Each brings in the layers below it.
const LAYERS = ["game.puzzles", "game.app.core", "game.platforms.web.page"];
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

/** `Browser` in browser.py. */
const browser = {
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
  /** @param {string} name @param {string} base64 */
  give_file(name, base64) {
    giveFile(name, base64).then((outcome) => send(["file given", outcome]));
  },
  choose_file: () => chooseFile(send),
  keep_journal: folder.keepJournal.bind(folder),
  sync: () => void folder.sync().then((kept) => send(["synced", kept])),
  /** @param {number} id @param {string} request */
  fetch: (id, request) => void ask(id, request, send),
  abort,
  leave: () => location.replace(location.pathname),
  /** @param {string} call @param {boolean} prints */
  work(call, prints) {
    const name = isAppleTouch() ? "apple" : "";
    worker ??= Object.assign(new Worker(own("worker.js"), { type: "module", name }), {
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

function installable() {
  if (!isSecureContext || isInstalled() || !navigator.maxTouchPoints) return "";
  return isAppleTouch() ? "apple" : "other";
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
    element("retry").hidden = true;
    element("loading").hidden = false;
  }
  await takeUpdate();
  const config = KIOSK ? await fetchConfig() : [];
  const [python] = await whileDownloading(() => {
    const { started, lastFiles } = startPython(isAppleTouch(), PROGRAM);
    return Promise.all([started, lastFiles.then(loadFonts)]);
  });
  await whileStarting(LAYERS.map((layer) => () => python.pyimport(layer)));
  const kept = await folder.mount(python.FS);
  keepFilesIn(python.FS);
  keepClock();
  const rest = config.length ? await loadArchive(python, "rest.zip").then(() => true) : false;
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
    .open_page(browser, JSON.stringify(facts), ...readClock());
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
  performance.mark("playable"); // the title is on the screen, and takes taps
  page.settle_in();
  send(["settled"]);
  performance.mark("settled");
  keepOffline(() => page.unattended());
  const chores = [
    sound.load(),
    python && loadArchive(python, "rest.zip"),
    page.logo ? fetchLogo(page.logo).then(showLogo) : null,
  ];
  chores.push(navigator.storage?.persist?.().then(() => {}));
  for (const chore of chores) chore?.catch(console.warn);
}

start().catch((error) => {
  console.error(error);
  unloaded();
});
