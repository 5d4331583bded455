// The bit order of Zstandard (RFC 8878, section 4.1).

/**
 * @param {unknown} condition
 * @returns {asserts condition}
 */
export function expect(condition) {
  if (!condition) throw new Error('The zstd data is damaged.');
}

/** @param {number} value */
export function highestBit(value) {
  return 31 - Math.clz32(value);
}

/**
 * Up to 24 bits, from bit `position` upwards. Bits outside `bytes` are zero.
 * @param {Uint8Array} bytes
 * @param {number} position
 * @param {number} count
 */
function bitsAt(bytes, position, count) {
  const i = position >> 3;
  const word = bytes[i] | (bytes[i + 1] << 8) | (bytes[i + 2] << 16) | (bytes[i + 3] << 24);
  return (word >>> (position & 7)) & ((1 << count) - 1);
}

/** Reads headers, from the first bit on. */
export class ForwardBits {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.position = 0;
  }

  /** @param {number} count */
  peek(count) {
    return bitsAt(this.bytes, this.position, count);
  }

  /** @param {number} count */
  read(count) {
    const value = this.peek(count);
    this.position += count;
    expect(this.position <= this.bytes.length * 8);
    return value;
  }

  /**
   * Whole bytes, from the next byte boundary; by default all that are left.
   * @param {number} [count]
   */
  take(count) {
    const start = (this.position + 7) >> 3;
    const end = count === undefined ? this.bytes.length : start + count;
    expect(end <= this.bytes.length);
    this.position = end * 8;
    return this.bytes.subarray(start, end);
  }
}

/** Reads entropy-coded streams, which run from a marker bit at the end towards the start. */
export class BackwardBits {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    expect(bytes.at(-1));
    this.bytes = bytes;
    this.remaining = (bytes.length - 1) * 8 + highestBit(bytes[bytes.length - 1]);
  }

  /** @param {number} count */
  peek(count) {
    return bitsAt(this.bytes, this.remaining - count, count);
  }

  /**
   * @param {number} count
   * @returns {number}
   */
  read(count) {
    if (count > 24) return this.read(count - 16) * 0x10000 + this.read(16);
    this.remaining -= count;
    return bitsAt(this.bytes, this.remaining, count);
  }
}
