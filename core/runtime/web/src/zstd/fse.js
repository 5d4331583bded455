// Finite state entropy tables (RFC 8878, section 4.1).

import { expect, highestBit } from './bits.js';

/** @import { BackwardBits, ForwardBits } from './bits.js' */

export class FseTable {
  /**
   * @param {number} log The table has 2^log states.
   * @param {number[]} counts How many of them each symbol has; -1 stands for "less than one".
   */
  constructor(log, counts) {
    const size = 1 << log;
    this.log = log;
    this.symbols = spreadSymbols(size, counts);
    this.bitCounts = new Uint8Array(size);
    this.baselines = new Uint16Array(size);

    const ranks = counts.map(Math.abs);
    this.symbols.forEach((symbol, state) => {
      const rank = ranks[symbol]++;
      this.bitCounts[state] = log - highestBit(rank);
      this.baselines[state] = (rank << this.bitCounts[state]) - size;
    });
  }

  /**
   * @param {ForwardBits} bits
   * @param {number} maxLog
   * @param {number} symbolCount
   */
  static read(bits, maxLog, symbolCount) {
    const log = bits.read(4) + 5;
    expect(log <= maxLog);
    const counts = [];
    for (let remaining = 1 << log; remaining > 0;) {
      const count = readUpTo(bits, remaining + 1) - 1;
      counts.push(count);
      remaining -= Math.abs(count);
      for (let zeros = count === 0 ? 3 : 0; zeros === 3;) {
        zeros = bits.read(2);
        counts.push(...Array(zeros).fill(0));
      }
      expect(counts.length <= symbolCount);
    }
    bits.take(0);
    return new FseTable(log, counts);
  }

  /**
   * @param {number} state
   * @param {BackwardBits} bits
   */
  next(state, bits) {
    return this.baselines[state] + bits.read(this.bitCounts[state]);
  }
}

/**
 * A number from 0 to `max`, where the small ones take a bit less.
 * @param {ForwardBits} bits
 * @param {number} max
 */
function readUpTo(bits, max) {
  const shortWidth = highestBit(max);
  const shortValues = (2 << shortWidth) - 1 - max;
  if (bits.peek(shortWidth) < shortValues) return bits.read(shortWidth);
  const value = bits.read(shortWidth + 1);
  return value >> shortWidth ? value - shortValues : value;
}

/**
 * @param {number} size
 * @param {number[]} counts
 */
function spreadSymbols(size, counts) {
  const symbols = new Uint8Array(size);
  let limit = size;
  counts.forEach((count, symbol) => {
    if (count === -1) symbols[--limit] = symbol;
  });
  const step = (size >> 1) + (size >> 3) + 3;
  let state = 0;
  counts.forEach((count, symbol) => {
    for (let i = 0; i < count; ++i) {
      symbols[state] = symbol;
      do state = (state + step) & (size - 1);
      while (state >= limit);
    }
  });
  return symbols;
}
