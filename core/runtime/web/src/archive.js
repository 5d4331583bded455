// Reads a package: its tar members, then its package.manifest.

/**
 * @typedef {Map<string, Uint8Array<ArrayBuffer>>} Members
 * @typedef {{name: string, type: string, tags: string[], data: string[]}} ManifestEntry
 */

const blockSize = 512;
const manifestBytesPerStep = 16 << 10;
const utf8 = new TextDecoder();
const [quote, backslash, comma, colon, openList, closeList, openObject, closeObject] =
  Array.from('"\\,:[]{}', (character) => character.charCodeAt(0));

/**
 * @param {Uint8Array} bytes
 * @param {number} offset
 * @param {number} size
 */
function textField(bytes, offset, size) {
  let text = '';
  for (let i = offset; i < offset + size && bytes[i]; ++i) text += String.fromCharCode(bytes[i]);
  return text;
}

/** @param {Uint8Array<ArrayBuffer>} archive */
function* readMembers(archive) {
  /** @type {Members} */
  const members = new Map();
  for (let header = 0; archive[header];) {
    const size = parseInt(textField(archive, header + 124, 12), 8);
    const start = header + blockSize;
    if (!(size >= 0 && start + size <= archive.length)) throw new Error('The package is cut short, or is not a tar.');

    // content.js splits a long name anywhere, and its reader joins the parts with nothing between.
    const prefix = textField(archive, header + 257, 6) === 'ustar' ? textField(archive, header + 345, 155) : '';
    if (['', '0'].includes(textField(archive, header + 156, 1)))
      members.set(prefix + textField(archive, header, 100), archive.subarray(start, start + size));
    header = start + Math.ceil(size / blockSize) * blockSize;
    yield;
  }
  return members;
}

/**
 * The index of the quote that closes a JSON string.
 * @param {Uint8Array} json
 * @param {number} start
 */
function endOfString(json, start) {
  let i = start + 1;
  while (i < json.length && json[i] !== quote) i += json[i] === backslash ? 2 : 1;
  return i;
}

/**
 * Cuts the manifest's list of resources between entries, and parses a part at a time. One JSON.parse() of a large
 * manifest would take several frames.
 * @param {Uint8Array} json
 * @returns {Generator<ManifestEntry[], void>}
 */
function* parseResources(json) {
  let depth = 0;
  let lastString = '';
  let key = '';
  let partStart = -1;
  for (let i = 0; i < json.length; ++i) {
    const byte = json[i];
    if (byte === quote) {
      const end = endOfString(json, i);
      if (depth === 1) lastString = utf8.decode(json.subarray(i + 1, end));
      i = end;
    } else if (depth === 1 && byte === colon) {
      key = lastString;
    } else if (depth === 2 && partStart >= 0
      && (byte === closeList || (byte === comma && i - partStart >= manifestBytesPerStep))) {
      yield JSON.parse(`[${utf8.decode(json.subarray(partStart, i))}]`);
      if (byte === closeList) return;
      partStart = i + 1;
    } else if (byte === openList || byte === openObject) {
      if (++depth === 2 && byte === openList && key === 'resources') partStart = i + 1;
    } else if (byte === closeList || byte === closeObject) {
      --depth;
    }
  }
  throw new Error('package.manifest has no list of resources.');
}

/**
 * Calls `visit` for each resource, in the manifest's order.
 * @param {Uint8Array<ArrayBuffer>} archive
 * @param {(entry: ManifestEntry, members: Members) => void} visit
 */
export function* unpackArchive(archive, visit) {
  const members = yield* readMembers(archive);
  const manifest = members.get('package.manifest');
  if (!manifest) throw new Error('The package has no package.manifest.');
  for (const entries of parseResources(manifest)) {
    for (const entry of entries) {
      visit(entry, members);
      yield;
    }
  }
}
