// Sound effects. A browser that refuses them changes nothing else.
import { own } from "./dom.js";
import { SOUNDS } from "./release.js";

export class Sound {
  /** @type {Map<string, AudioBuffer>} */
  #clips = new Map();
  /** @type {AudioContext | undefined} */
  #output;

  constructor() {
    // Only a gesture can start sound, and it takes another after a call or a sleep.
    for (const name of ["pointerdown", "pointerup", "touchend", "keydown", "click"]) {
      addEventListener(name, () => this.#wake(), { capture: true });
    }
  }

  async load() {
    const decoder = new OfflineAudioContext(1, 1, 44100);
    for (const name of SOUNDS) {
      const file = await fetch(own(`${name}.wav`));
      this.#clips.set(name, await decoder.decodeAudioData(await file.arrayBuffer()));
    }
  }

  #wake() {
    try {
      this.#output ??= new AudioContext();
      if (this.#output.state !== "running") this.#output.resume().catch(() => {});
    } catch {
      // It plays silently.
    }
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
