// From a package's bytes to a layer of resources, and from two layers to what differs.

import { unpackArchive } from './archive.js';
import { Layer } from './content_set.js';
import { Resource } from './resource.js';

/** @import { ProjectEvents } from '../types/kiln.js' */
/** @import { Steps } from './slices.js' */
/** @typedef {['changed', ProjectEvents['changed']] | ['removed', ProjectEvents['removed']]} Change */

const comparedBytesPerStep = 256 << 10;

/**
 * @param {Uint8Array<ArrayBuffer>} archive
 * @param {string} packageName
 * @param {string} platform
 * @param {(resource: Resource) => void} [onResource]
 */
export function* unpackLayer(archive, packageName, platform, onResource) {
  const layer = new Layer(platform);
  yield* unpackArchive(archive, ({ name, type, tags, data }, tar) => {
    const missing = data.find((file) => !tar.headers.has(file));
    if (missing !== undefined) throw new Error(`${name} names the file "${missing}", which ${packageName} lacks.`);
    const resource = new Resource({ package: packageName, name, type, tags },
      () => data.map((file) => [file, /** @type {Uint8Array<ArrayBuffer>} */ (tar.get(file))]));
    layer.add(resource);
    onResource?.(resource);
  });
  return layer;
}

/**
 * @param {ReadonlyMap<string, Uint8Array>} before
 * @param {ReadonlyMap<string, Uint8Array>} after
 */
export function* haveSameFiles(before, after) {
  for (const [name, bytes] of after) {
    const old = before.get(name);
    if (old?.length !== bytes.length) return false;
    for (let start = 0; start < bytes.length; start += comparedBytesPerStep) {
      if (!areEqual(old, bytes, start, Math.min(start + comparedBytesPerStep, bytes.length))) return false;
      yield;
    }
  }
  return before.size === after.size;
}

/** @type {(a: Uint8Array, b: Uint8Array, start: number, end: number) => boolean} */
const areEqual = (a, b, start, end) => {
  while (start < end && a[start] === b[start]) ++start;
  return start === end;
};

/**
 * @param {Layer} before
 * @param {Layer} after
 * @returns {Steps<Change[]>}
 */
export function* findChanges(before, after) {
  /** @type {Map<string, import('../types/kiln.js').Resource>} */
  const unmatched = new Map();
  for (const resource of before) {
    unmatched.set(before.identityOf(resource), resource);
    yield;
  }

  /** @type {Change[]} */
  const changes = [];
  for (const resource of after) {
    const identity = after.identityOf(resource);
    const previous = unmatched.get(identity);
    unmatched.delete(identity);
    if (!previous || !(yield* haveSameFiles(previous.files, resource.files)))
      changes.push(['changed', { resource, previous }]);
    yield;
  }
  for (const resource of unmatched.values()) changes.push(['removed', { resource }]);
  return changes;
}
