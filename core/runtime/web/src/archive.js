// Reads a package: its tar members, then its package.manifest.

import { Tar } from './tar.js';

/** @typedef {{name: string, type: string, tags: string[], data: string[]}} ManifestEntry */

const manifestBytesPerStep = 16 << 10;
const utf8 = new TextDecoder();
const [quote, backslash, comma, colon, openList, closeList, openObject, closeObject] =
  Array.from('"\\,:[]{}', (character) => character.charCodeAt(0));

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
 * @param {(entry: ManifestEntry, tar: Tar) => void} visit
 */
export function* unpackArchive(archive, visit) {
  const tar = yield* Tar.read(archive);
  const manifest = tar.get('package.manifest');
  if (!manifest) throw new Error('The package has no package.manifest.');
  for (const entries of parseResources(manifest)) {
    for (const entry of entries) {
      visit(entry, tar);
      yield;
    }
  }
}
