/** @import { ResourceId } from '../types/kiln.js' */
/** @typedef {Iterable<[string, Uint8Array<ArrayBuffer>]>} Files */

const utf8 = new TextDecoder();

/** Browsers tell most formats by their content, but not all. */
const mediaTypes = new Map(Object.entries({
  flac: 'audio/flac', glb: 'model/gltf-binary', jpg: 'image/jpeg', json: 'application/json', ogg: 'audio/ogg',
  opus: 'audio/ogg', png: 'image/png', svg: 'image/svg+xml', wav: 'audio/wav', webp: 'image/webp',
}));

/** A resource and its files' bytes. */
export class Resource {
  /** @type {Map<string, Uint8Array<ArrayBuffer>> | (() => Files)} */
  #files;

  /**
   * @param {ResourceId} id
   * @param {Files | (() => Files)} files A function is called on first use, which makes unpacking cheaper.
   */
  constructor(id, files) {
    this.package = id.package;
    this.name = id.name;
    this.type = id.type;
    this.tags = id.tags.includes('') ? id.tags.filter(Boolean) : id.tags; // content.js writes no tags as [""].
    this.#files = typeof files === 'function' ? files : new Map(files);
  }

  get files() {
    if (typeof this.#files === 'function') this.#files = new Map(this.#files());
    return this.#files;
  }

  bytes(suffix = '') {
    return this.#file(suffix)[1];
  }

  text(suffix = '') {
    return utf8.decode(this.bytes(suffix));
  }

  json(suffix = '.json') {
    return JSON.parse(this.text(suffix));
  }

  blob(suffix = '') {
    const [name, bytes] = this.#file(suffix);
    return new Blob([bytes], { type: mediaTypes.get(name.slice(name.lastIndexOf('.') + 1)) });
  }

  /** @param {string} suffix */
  #file(suffix) {
    for (const file of this.files) {
      if (file[0].endsWith(suffix)) return file;
    }
    const names = [...this.files.keys()].join(', ');
    throw new Error(`${this.name} has no file that ends in "${suffix}". It has: ${names}.`);
  }
}
