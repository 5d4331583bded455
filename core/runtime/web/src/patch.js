// Applies the patch format of docs/formats.md.

import { decodeInSteps } from './zstd/frame.js';

const Step = { end: 0, copy: 1, decode: 2 };
const maxPieceSize = 16 << 20;
const digestSize = 32;

/** Reads ranges of a file, and throws where they leave it. */
class Reader {
  position = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /**
   * @param {number} offset
   * @param {number} count
   */
  range(offset, count) {
    expect(offset + count <= this.bytes.length);
    return this.bytes.subarray(offset, offset + count);
  }

  /** @param {number} count */
  take(count) {
    this.position += count;
    return this.range(this.position - count, count);
  }

  number(width = 8) {
    return this.take(width).reduceRight((value, byte) => value * 256 + byte, 0);
  }
}

/** @param {boolean} condition */
function expect(condition) {
  if (!condition) throw new Error('The patch is damaged or cut short.');
}

/**
 * Checks the header, and gives the size of the new package.
 * @param {Reader} patch
 * @param {number} oldSize
 */
function readHeader(patch, oldSize) {
  if (String.fromCharCode(...patch.take(8)) !== 'KILNPTCH') throw new Error('This is not a Kiln patch.');
  const version = patch.number();
  if (version !== 1) throw new Error(`The patch is of version ${version}, and this runtime reads only version 1.`);
  if (patch.number() !== oldSize) throw new Error('The patch is for another package.');
  patch.take(digestSize);
  const size = patch.number();
  patch.take(digestSize);
  return size;
}

/**
 * Gives the new package. The caller checks its SHA-256.
 * @param {Uint8Array} oldPackage
 * @param {Uint8Array} patchBytes
 */
export function* applyPatch(oldPackage, patchBytes) {
  const old = new Reader(oldPackage);
  const patch = new Reader(patchBytes);
  const result = new Uint8Array(readHeader(patch, oldPackage.length));
  let filled = 0;
  for (let step = patch.number(1); step !== Step.end; step = patch.number(1)) {
    let piece = old.range(patch.number(), patch.number());
    if (step !== Step.copy) {
      const size = patch.number();
      expect(step === Step.decode && Math.max(size, piece.length) <= maxPieceSize);
      piece = yield* decodeInSteps(patch.take(patch.number()), size, piece);
    }
    expect(filled + piece.length <= result.length);
    result.set(piece, filled);
    filled += piece.length;
    yield;
  }
  expect(filled === result.length && patch.position === patchBytes.length);
  return result;
}
