// Quiet cues, and the louder sounds of a show, made on the spot with WebAudio.

/** @import {Preferences} from "../../shared/account/preferences.js" */

/** @param {AudioContext} context @param {AudioNode} source @param {number} start @param {number} seconds @param {number} volume */
function fade(context, source, start, seconds, volume) {
  const level = new GainNode(context);
  level.gain.setValueAtTime(volume, start);
  level.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  source.connect(level).connect(context.destination);
}

/** @param {AudioContext} context @param {number[]} pitches @param {number} gap @param {number} seconds @param {number} volume @param {OscillatorType} [type] */
function tones(context, pitches, gap, seconds, volume, type = "sine", delay = 0) {
  pitches.forEach((frequency, place) => {
    const [tone, start] = [new OscillatorNode(context, { frequency, type }), context.currentTime + delay + place * gap];
    fade(context, tone, start, seconds, volume);
    tone.start(start);
    tone.stop(start + seconds);
  });
}

/** @param {AudioContext} context @param {number} seconds */
function rustle(context, seconds, frequency = 2600, volume = 0.12, delay = 0) {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  const samples = Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1);
  buffer.copyToChannel(samples, 0);
  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency });
  fade(context, noise.connect(filter), context.currentTime + delay, seconds, volume);
  noise.start(context.currentTime + delay);
}

/** Quick notes that lead up to a held chord. @param {AudioContext} context @param {number[]} notes @param {number[]} chord @param {number} seconds */
function flourish(context, notes, chord, seconds) {
  tones(context, notes, 0.13, 0.3, 0.16, "triangle");
  tones(context, chord, 0, seconds, 0.1, "triangle", notes.length * 0.13);
}

/** @satisfies {Record<string, (context: AudioContext) => void>} */
const SOUNDS = {
  card: (context) => rustle(context, 0.12),
  shuffle: (context) => rustle(context, 0.7),
  chips: (context) => tones(context, [2400, 3100], 0.045, 0.06, 0.035),
  turn: (context) => tones(context, [660, 880], 0.12, 0.5, 0.1),
  win: (context) => tones(context, [523, 659, 784], 0.08, 0.4, 0.07),
  fanfare: (context) => {
    tones(context, [523, 659, 784, 1047, 1319, 1568], 0.075, 0.9, 0.055);
    tones(context, [262, 392], 0.15, 1.3, 0.05);
  },
  lose: (context) => tones(context, [247, 196], 0.12, 0.35, 0.06),
  tick: (context) => tones(context, [1175], 0, 0.12, 0.2, "triangle"),
  start: (context) => flourish(context, [392, 523, 659], [523, 659, 784], 1.2),
  headline: (context) => flourish(context, [587, 784], [784, 988, 1175], 0.9),
  reveal(context) {
    rustle(context, 0.6, 5000, 0.15);
    flourish(context, [392], [392, 523, 659], 1.2);
  },
  drumRoll(context) {
    for (let beat = 0; beat < 42; beat++) rustle(context, 0.2, 700, 0.15 + beat * 0.015, beat * 0.05);
  },
  champion(context) {
    rustle(context, 2.5, 6000, 0.25);
    flourish(context, [523, 523, 523, 659, 784], [262, 523, 659, 784, 1047], 3.5);
  },
};

export class Speaker {
  /** @type {AudioContext | null} */
  #audio = null;
  #preferences;
  #onChange;

  /** @param {Preferences} preferences @param {() => void} onChange called when the browser allows sound, or stops it */
  constructor(preferences, onChange) {
    this.#preferences = preferences;
    this.#onChange = onChange;
  }

  /** Whether sound is wanted, and the browser keeps it silent. */
  get needsTap() {
    return this.#preferences.sound && this.#audio?.state !== "running";
  }

  /** A browser allows sound only after a tap or a key, and may suspend it again while asleep. */
  wake() {
    if (!this.#preferences.sound) return;
    this.#audio ??= new AudioContext();
    this.#audio.onstatechange = this.#onChange;
    this.#audio.resume();
  }

  /** @param {keyof typeof SOUNDS} name */
  play(name) {
    if (this.#preferences.sound && this.#audio?.state === "running") SOUNDS[name](this.#audio);
  }
}
