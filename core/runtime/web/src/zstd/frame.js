// A Zstandard decoder (RFC 8878) for patches and packages. Few browsers have one, and none that takes a prefix.

import { ForwardBits, expect } from './bits.js';
import { LiteralReader } from './literals.js';
import { Output } from './output.js';
import { SequenceRunner } from './sequences.js';

const Block = { raw: 0, repeatedByte: 1, compressed: 2 };

/**
 * Nothing in the header matters here: the caller knows the size, and all output is kept.
 * @param {ForwardBits} bits
 */
function skipHeader(bits) {
  expect(bits.read(16) === 0xb528 && bits.read(16) === 0xfd2f);
  const descriptor = bits.read(8);
  const isOneSegment = descriptor & 0x20;
  const windowBytes = isOneSegment ? 0 : 1;
  const dictionaryBytes = [0, 1, 2, 4][descriptor & 3];
  const sizeBytes = [isOneSegment ? 1 : 0, 2, 4, 8][descriptor >> 6];
  bits.take(windowBytes + dictionaryBytes + sizeBytes);
}

/**
 * Decodes one frame, a block at each step, or throws. Its checksum is not read, as the caller checks a SHA-256.
 * @param {Uint8Array} frame
 * @param {number} size How many bytes it must give.
 * @param {Uint8Array} prefix What it was compressed against.
 */
export function* decodeInSteps(frame, size, prefix = new Uint8Array()) {
  let bits = new ForwardBits(frame);
  const output = new Output(prefix, size);
  const literals = new LiteralReader();
  const sequences = new SequenceRunner();

  skipHeader(bits);
  for (let isLast = 0; !isLast;) {
    // Afresh, since a position counts bits in 32 of them.
    bits = new ForwardBits(bits.take());
    isLast = bits.read(1);
    const kind = bits.read(2);
    const length = bits.read(21);
    if (kind === Block.raw) {
      output.append(bits.take(length), 0, length);
    } else if (kind === Block.repeatedByte) {
      output.append(new Uint8Array(length).fill(bits.read(8)), 0, length);
    } else {
      expect(kind === Block.compressed);
      const block = new ForwardBits(bits.take(length));
      sequences.run(block, literals.read(block), output);
    }
    yield;
  }
  expect(output.end === output.bytes.length);
  return output.bytes.subarray(prefix.length);
}

/**
 * The same, at once.
 * @param {Uint8Array} frame
 * @param {number} size
 * @param {Uint8Array} [prefix]
 */
export function decodeFrame(frame, size, prefix) {
  for (const steps = decodeInSteps(frame, size, prefix); ;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
