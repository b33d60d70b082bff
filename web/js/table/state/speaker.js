// Quiet cues, made on the spot with WebAudio.

/** @import {Preferences} from "../../shared/account/preferences.js" */

/** @param {AudioContext} context @param {AudioNode} source @param {number} start @param {number} seconds @param {number} volume */
function fade(context, source, start, seconds, volume) {
  const level = new GainNode(context);
  level.gain.setValueAtTime(volume, start);
  level.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  source.connect(level).connect(context.destination);
}

/** @param {AudioContext} context @param {number[]} pitches @param {number} gap @param {number} seconds @param {number} volume */
function tones(context, pitches, gap, seconds, volume) {
  pitches.forEach((frequency, place) => {
    const [tone, start] = [new OscillatorNode(context, { frequency }), context.currentTime + place * gap];
    fade(context, tone, start, seconds, volume);
    tone.start(start);
    tone.stop(start + seconds);
  });
}

/** @param {AudioContext} context @param {number} seconds */
function rustle(context, seconds) {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  const samples = Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1);
  buffer.copyToChannel(samples, 0);
  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: 2600 });
  fade(context, noise.connect(filter), context.currentTime, seconds, 0.12);
  noise.start();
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
};

export class Speaker {
  /** @type {AudioContext | null} */
  #audio = null;
  #preferences;

  /** @param {Preferences} preferences */
  constructor(preferences) {
    this.#preferences = preferences;
  }

  /** A browser allows sound only after a tap or a key, and may suspend it again while asleep. */
  wake() {
    if (this.#preferences.sound) (this.#audio ??= new AudioContext()).resume();
  }

  /** @param {keyof typeof SOUNDS} name */
  play(name) {
    if (this.#preferences.sound && this.#audio?.state === "running") SOUNDS[name](this.#audio);
  }
}
