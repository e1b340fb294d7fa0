// Sound effects and music. A browser that refuses them changes nothing else.
import { own } from "./dom.js";
import { SOUNDS } from "./release.js";

export class Sound {
  /** @type {Map<string, AudioBuffer>} */
  #clips = new Map();
  /** @type {AudioContext | undefined} */
  #output;
  /** @type {Record<string, number>} */
  #wanted = {};
  /** @type {Map<string, [AudioBufferSourceNode, GainNode]>} */
  #loops = new Map();

  constructor() {
    // Only a gesture can start sound, and it takes another after a call or a sleep.
    for (const name of ["pointerdown", "pointerup", "touchend", "keydown", "click"]) {
      addEventListener(name, () => this.#wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.#conduct());
  }

  async load() {
    const decoder = new OfflineAudioContext(1, 1, 44100);
    for (const name of SOUNDS) {
      const file = await fetch(own(`${name}.wav`));
      this.#clips.set(name, await decoder.decodeAudioData(await file.arrayBuffer()));
    }
    this.#conduct();
  }

  #wake() {
    try {
      this.#output ??= new AudioContext();
      if (this.#output.state !== "running") this.#output.resume().catch(() => {});
      this.#conduct();
    } catch {
      // It plays silently.
    }
  }

  /** @param {string} volumes of each loop that is to run, in JSON */
  loop(volumes) {
    this.#wanted = JSON.parse(volumes);
    this.#conduct();
  }

  #conduct() {
    const output = this.#output;
    const names = document.hidden ? [] : Object.keys(this.#wanted);
    if (!output || !names.every((name) => this.#clips.has(name))) return;
    if (names.join() !== [...this.#loops.keys()].join()) {
      for (const [source] of this.#loops.values()) source.stop();
      this.#loops.clear();
      const together = output.currentTime + 0.03;
      for (const name of names) {
        const buffer = this.#clips.get(name);
        const source = new AudioBufferSourceNode(output, { buffer, loop: true });
        const fader = new GainNode(output);
        source.connect(fader).connect(output.destination);
        source.start(together);
        this.#loops.set(name, [source, fader]);
      }
    }
    for (const [name, [, fader]] of this.#loops) fader.gain.value = this.#wanted[name] / 100;
  }

  /** @param {string} name @param {number} volume from 0 to 100 */
  play(name, volume) {
    const [output, buffer] = [this.#output, this.#clips.get(name)];
    if (!output || !buffer) return;
    const source = new AudioBufferSourceNode(output, { buffer });
    source.connect(new GainNode(output, { gain: volume / 100 })).connect(output.destination);
    source.start();
    // Or sounds that were refused would all come at once, when at last one is allowed.
    setTimeout(() => output.state === "running" || source.disconnect(), 500);
  }
}
