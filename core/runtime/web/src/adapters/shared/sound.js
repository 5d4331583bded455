/** @import { Loader, Source } from './library.js' */

/** @type {AudioContext | undefined} */
let sharedContext;

/**
 * @param {Source} source
 * @param {BaseAudioContext} context
 */
export function decodeAudio(source, context) {
  // Decoding takes the buffer away, so it gets a copy.
  return context.decodeAudioData(source.bytes().slice().buffer);
}

/** A sound, for engines that have no player of their own in their core. */
class Sound {
  #context;

  /**
   * @param {AudioContext} context
   * @param {AudioBuffer} buffer
   * @param {{sampleRate: number, loops: {start: number, end: number}[]}} [facts]
   */
  constructor(context, buffer, facts) {
    const { start = 0, end = 0 } = facts?.loops[0] ?? {};
    this.#context = context;
    this.buffer = buffer;
    this.loopStart = start / (facts?.sampleRate ?? 1);
    this.loopEnd = end / (facts?.sampleRate ?? 1);
  }

  play({ loop = false, volume = 1 } = {}) {
    const { buffer, loopStart, loopEnd } = this;
    const source = new AudioBufferSourceNode(this.#context, { buffer, loop, loopStart, loopEnd });
    source.connect(new GainNode(this.#context, { gain: volume })).connect(this.#context.destination);
    // A browser keeps a context that was made before the first click silent until it is asked again.
    this.#context.resume();
    source.start();
    return source;
  }
}

/** @type {Loader<Sound>} */
export const sounds = {
  kind: 'sound',
  async decode(source) {
    sharedContext ??= new AudioContext();
    const facts = [...source.resource.files.keys()].find((name) => name.endsWith('.json'));
    return new Sound(sharedContext, await decodeAudio(source, sharedContext), facts ? source.json(facts) : undefined);
  },
  adopt: Object.assign,
};
