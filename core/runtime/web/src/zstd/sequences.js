// A block's sequences: runs of literals, each followed by a copy of earlier output (RFC 8878, section 3.1.1.3.2).

import { BackwardBits, expect } from './bits.js';
import { FseTable } from './fse.js';

/** @import { ForwardBits } from './bits.js' */
/** @import { Output } from './output.js' */

/** @type {(count: number, value: number) => number[]} */
const repeat = (count, value) => Array(count).fill(value);

/** One of a sequence's three numbers. Each is a code, which gives a baseline, and extra bits to add to it. */
class Field {
  /**
   * @param {number} smallest
   * @param {number[]} extraBits
   * @param {number} maxLog
   * @param {FseTable} predefined
   */
  constructor(smallest, extraBits, maxLog, predefined) {
    this.extraBits = extraBits;
    this.baselines = [smallest];
    extraBits.forEach((count, code) => this.baselines.push(this.baselines[code] + 2 ** count));
    this.maxLog = maxLog;
    this.predefined = predefined;
  }

  /**
   * @param {number} mode
   * @param {ForwardBits} block
   * @param {FseTable | undefined} previous
   */
  readTable(mode, block, previous) {
    if (mode === 0) return this.predefined;
    if (mode === 1) {
      const onlyCode = block.read(8);
      expect(onlyCode < this.extraBits.length);
      return new FseTable(0, [...repeat(onlyCode, 0), 1]);
    }
    if (mode === 2) return FseTable.read(block, this.maxLog, this.extraBits.length);
    expect(previous);
    return previous;
  }

  /**
   * @param {number} code
   * @param {BackwardBits} stream
   */
  value(code, stream) {
    return this.baselines[code] + stream.read(this.extraBits[code]);
  }
}

const literalLength = new Field(
  0, [...repeat(16, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16], 9,
  new FseTable(6, [4, 3, ...repeat(11, 2), 1, 1, 1, ...repeat(9, 2), 3, 2, ...repeat(5, 1), ...repeat(4, -1)]));
const matchLength = new Field(
  3, [...repeat(32, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16], 9,
  new FseTable(6, [1, 4, 3, ...repeat(6, 2), ...repeat(37, 1), ...repeat(7, -1)]));
const offset = new Field(
  1, [...Array(30).keys()], 8,
  new FseTable(5, [...repeat(6, 1), 2, 2, 2, ...repeat(15, 1), ...repeat(5, -1)]));

/** @param {ForwardBits} block */
function readCount(block) {
  const first = block.read(8);
  if (first < 128) return first;
  return first < 255 ? ((first - 128) << 8) + block.read(8) : 0x7f00 + block.read(16);
}

/** Runs the sequences of one frame's blocks, which share tables and recent distances. */
export class SequenceRunner {
  /** @type {FseTable[]} */
  #tables = [];
  #recent = [1, 4, 8];

  /**
   * @param {ForwardBits} block
   * @param {Uint8Array} literals
   * @param {Output} output
   */
  run(block, literals, output) {
    const count = readCount(block);
    let used = 0;
    if (count > 0) {
      const modes = block.read(8);
      this.#tables = [literalLength, offset, matchLength].map(
        (field, i) => field.readTable((modes >> (6 - 2 * i)) & 3, block, this.#tables[i]));
      used = this.#runSequences(count, new BackwardBits(block.take()), literals, output);
    }
    output.append(literals, used, literals.length - used);
  }

  /**
   * Gives the number of literals that it used.
   * @param {number} count
   * @param {BackwardBits} stream
   * @param {Uint8Array} literals
   * @param {Output} output
   */
  #runSequences(count, stream, literals, output) {
    const [literalTable, offsetTable, matchTable] = this.#tables;
    let [literalState, offsetState, matchState] = this.#tables.map((table) => stream.read(table.log));
    let used = 0;
    for (let left = count; left > 0; --left) {
      const offsetValue = offset.value(offsetTable.symbols[offsetState], stream);
      const matchCount = matchLength.value(matchTable.symbols[matchState], stream);
      const literalCount = literalLength.value(literalTable.symbols[literalState], stream);
      output.append(literals, used, literalCount);
      output.repeat(this.#distance(offsetValue, literalCount), matchCount);
      used += literalCount;
      if (left > 1) {
        literalState = literalTable.next(literalState, stream);
        matchState = matchTable.next(matchState, stream);
        offsetState = offsetTable.next(offsetState, stream);
      }
    }
    expect(stream.remaining === 0);
    return used;
  }

  /**
   * The values 1 to 3 pick among the recent distances, shifted by one when no literals came before.
   * @param {number} value
   * @param {number} literalCount
   */
  #distance(value, literalCount) {
    const recent = this.#recent;
    const pick = literalCount === 0 ? value : value - 1;
    let distance = value - 3;
    if (value <= 3) distance = pick === 3 ? recent[0] - 1 : recent[pick];
    if (pick >= 2) recent[2] = recent[1];
    if (pick >= 1) recent[1] = recent[0];
    recent[0] = distance;
    return distance;
  }
}
