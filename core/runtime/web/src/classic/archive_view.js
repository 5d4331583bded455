// content.js's ways to read a package's files.

/** @import { ManifestEntry } from '../archive.js' */
/** @import { Tar } from '../tar.js' */
/** @typedef {{name: string, size: number, dataOffset: number}} Entry */

export class ArchiveView {
  #tar;
  /** @type {string[] | undefined} */
  #names;

  /** @param {Tar} tar */
  constructor(tar) {
    this.buffer = tar.bytes.buffer;
    this.#tar = tar;
  }

  /** @param {string} name */
  getEntryByName(name) {
    const bytes = this.#tar.get(name);
    return bytes && { name, size: bytes.length, dataOffset: bytes.byteOffset };
  }

  /** @param {number} index */
  getEntryByIndex(index) {
    this.#names ??= [...this.#tar.headers.keys()];
    return this.getEntryByName(this.#names[index]);
  }

  /** @param {Entry} entry */
  dataAsDataView(entry) {
    return new DataView(this.buffer, entry.dataOffset, entry.size);
  }
}

// dataAsInt8Array(), dataAsUint8Array() and so on.
for (const View of [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array,
  Float32Array, Float64Array]) {
  Object.assign(ArchiveView.prototype, {
    /**
     * @this {ArchiveView}
     * @param {Entry} entry
     */
    [`dataAs${View.name}`](entry) {
      return new View(this.buffer, entry.dataOffset, Math.floor(entry.size / View.BYTES_PER_ELEMENT));
    },
  });
}

/**
 * @param {string | null} extension
 * @param {ManifestEntry} metadata
 */
export function fileWithExtension(extension, metadata, start = 0) {
  return metadata.data.slice(start).find((file) => (/\.([^.]*)$/.exec(file)?.[1] ?? '') === (extension ?? ''));
}

/**
 * @param {string} file
 * @param {ArchiveView} archive
 */
export function loadBytes(file, archive) {
  const entry = archive.getEntryByName(file);
  return entry ? new Uint8Array(archive.buffer, entry.dataOffset, entry.size) : null;
}

/**
 * @param {string} file
 * @param {ArchiveView} archive
 * @param {unknown} [fallback]
 */
export function loadObject(file, archive, fallback) {
  const bytes = loadBytes(file, archive);
  return bytes ? JSON.parse(new TextDecoder().decode(bytes)) : fallback;
}

/**
 * @param {string} file Raw RGBA bytes.
 * @param {ArchiveView} archive
 * @param {number} width
 * @param {number} height
 */
export function loadCanvas(file, archive, width, height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const image = new ImageData(width, height);
  image.data.set(loadBytes(file, archive) ?? []);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}
