const blockSize = 512;
const [digitZero, digitSeven, space] = [0x30, 0x37, 0x20];

/**
 * @param {Uint8Array} bytes
 * @param {number} offset
 * @param {number} size
 */
function textField(bytes, offset, size) {
  const codes = [];
  for (let i = offset; i < offset + size && bytes[i]; ++i) codes.push(bytes[i]);
  return String.fromCharCode(...codes);
}

/**
 * The size is octal, padded on either side. Anything else gives NaN.
 * @param {Uint8Array} bytes
 * @param {number} header
 */
function sizeField(bytes, header) {
  let size = 0;
  for (let i = header + 124; i < header + 136; ++i) {
    if (bytes[i] >= digitZero && bytes[i] <= digitSeven) size = size * 8 + bytes[i] - digitZero;
    else if (bytes[i] !== 0 && bytes[i] !== space) return NaN;
  }
  return size;
}

/**
 * content.js splits a long name anywhere, and its reader joins the parts with nothing between.
 * @param {Uint8Array} bytes
 * @param {number} header
 */
function nameField(bytes, header) {
  const hasPrefix = bytes[header + 345] && textField(bytes, header + 257, 6) === 'ustar';
  return (hasPrefix ? textField(bytes, header + 345, 155) : '') + textField(bytes, header, 100);
}

/** An archive's regular files. It keeps only their offsets, which spares the garbage collector. */
export class Tar {
  /** @type {Map<string, number>} */
  headers = new Map();

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  static *read(bytes) {
    const tar = new Tar(bytes);
    for (let header = 0; bytes[header];) {
      const end = header + blockSize + sizeField(bytes, header);
      if (!(end <= bytes.length)) throw new Error('The package is cut short, or is not a tar.');
      const kind = bytes[header + 156];
      if (kind === 0 || kind === digitZero) tar.headers.set(nameField(bytes, header), header);
      header = Math.ceil(end / blockSize) * blockSize;
      yield;
    }
    return tar;
  }

  /**
   * A view of a file's bytes.
   * @param {string} name
   */
  get(name) {
    const header = this.headers.get(name);
    if (header === undefined) return undefined;
    return this.bytes.subarray(header + blockSize, header + blockSize + sizeField(this.bytes, header));
  }
}
