import { expect } from './bits.js';

// Below this, a loop is quicker than a call into the engine.
const shortRun = 32;

/** A frame's output, placed after its prefix so that copies can reach into both. */
export class Output {
  /**
   * @param {Uint8Array} prefix
   * @param {number} size
   */
  constructor(prefix, size) {
    this.bytes = new Uint8Array(prefix.length + size);
    this.bytes.set(prefix);
    this.end = prefix.length;
  }

  /**
   * @param {Uint8Array} source
   * @param {number} start
   * @param {number} count
   */
  append(source, start, count) {
    expect(start + count <= source.length);
    const to = this.#claim(count);
    if (count >= shortRun) this.bytes.set(source.subarray(start, start + count), to);
    else for (let i = 0; i < count; ++i) this.bytes[to + i] = source[start + i];
  }

  /**
   * Copies from `distance` back. The copy may run on into itself.
   * @param {number} distance
   * @param {number} count
   */
  repeat(distance, count) {
    const from = this.end - distance;
    expect(distance > 0 && from >= 0);
    const to = this.#claim(count);
    if (count >= shortRun && distance >= count) this.bytes.copyWithin(to, from, from + count);
    else for (let i = 0; i < count; ++i) this.bytes[to + i] = this.bytes[from + i];
  }

  /** @param {number} count */
  #claim(count) {
    this.end += count;
    expect(this.end <= this.bytes.length);
    return this.end - count;
  }
}
