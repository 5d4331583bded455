// A block's literals, and their Huffman coding (RFC 8878, sections 3.1.1.3.1 and 4.2).

import { BackwardBits, ForwardBits, expect, highestBit } from './bits.js';
import { FseTable } from './fse.js';

const Kind = { raw: 0, repeatedByte: 1, newTree: 2, sameTree: 3 };
const maxCodeLength = 11;

/** @param {ForwardBits} bits */
function readWeights(bits) {
  const header = bits.read(8);
  if (header >= 128) {
    const count = header - 127;
    const pairs = bits.take((count + 1) >> 1);
    return Array.from({ length: count }, (_, i) => (i & 1 ? pairs[i >> 1] & 15 : pairs[i >> 1] >> 4));
  }

  // Two states take turns until the stream runs dry.
  const coded = new ForwardBits(bits.take(header));
  const table = FseTable.read(coded, 6, maxCodeLength + 2);
  const stream = new BackwardBits(coded.take());
  let [state, other] = [stream.read(table.log), stream.read(table.log)];
  const weights = [];
  while (stream.remaining >= 0) {
    expect(weights.length < 254);
    weights.push(table.symbols[state]);
    [state, other] = [other, table.next(state, stream)];
  }
  return [...weights, table.symbols[state]];
}

class HuffmanTable {
  /** @param {number[]} listed Every symbol's weight but the last, which fills the table up to a power of two. */
  constructor(listed) {
    const used = listed.reduce((sum, weight) => sum + ((1 << weight) >> 1), 0);
    this.log = highestBit(used) + 1;
    const rest = (1 << this.log) - used;
    expect(used > 0 && this.log <= maxCodeLength && (rest & (rest - 1)) === 0);
    const weights = [...listed, highestBit(rest) + 1];

    this.symbols = new Uint8Array(1 << this.log);
    this.lengths = new Uint8Array(1 << this.log);
    for (let weight = 1, start = 0; weight <= this.log; ++weight) {
      for (let symbol = weights.indexOf(weight); symbol >= 0; symbol = weights.indexOf(weight, symbol + 1)) {
        const end = start + (1 << (weight - 1));
        this.symbols.fill(symbol, start, end);
        this.lengths.fill(this.log + 1 - weight, start, end);
        start = end;
      }
    }
  }

  /**
   * @param {Uint8Array} coded
   * @param {Uint8Array} output
   */
  decode(coded, output) {
    const stream = new BackwardBits(coded);
    for (let i = 0; i < output.length; ++i) {
      const code = stream.peek(this.log);
      output[i] = this.symbols[code];
      stream.remaining -= this.lengths[code];
    }
    expect(stream.remaining === 0);
  }
}

/** Reads the literals of one frame's blocks, which may share a Huffman table. */
export class LiteralReader {
  /** @type {HuffmanTable | undefined} */
  #table;

  /** @param {ForwardBits} block */
  read(block) {
    const kind = block.read(2);
    if (kind === Kind.raw || kind === Kind.repeatedByte) {
      const size = block.read(1) ? block.read(block.read(1) ? 20 : 12) : block.read(5);
      return kind === Kind.raw ? block.take(size) : new Uint8Array(size).fill(block.read(8));
    }

    const sizeFormat = block.read(2);
    const width = [10, 10, 14, 18][sizeFormat];
    const literals = new Uint8Array(block.read(width));
    const coded = new ForwardBits(block.take(block.read(width)));
    if (kind === Kind.newTree) this.#table = new HuffmanTable(readWeights(coded));
    expect(this.#table);

    const streamSizes = sizeFormat === 0 ? [undefined] : [coded.read(16), coded.read(16), coded.read(16), undefined];
    const share = Math.ceil(literals.length / streamSizes.length);
    for (const [i, size] of streamSizes.entries())
      this.#table.decode(coded.take(size), literals.subarray(i * share, (i + 1) * share));
    return literals;
  }
}
