import { answersTo, parseReference } from './reference.js';

/** @import { Filter, Resource, ResourceId } from '../types/kiln.js' */

/** One package's resources. */
export class Layer {
  /** @type {Map<string, Resource[]>} */
  byName = new Map();
  /** @type {Map<string, Resource> | undefined} Made when it is first needed. */
  #byFile;
  #platform;

  /** @param {string} platform */
  constructor(platform) {
    this.#platform = platform.toLowerCase();
  }

  /**
   * What tells variants of one name apart: the type, and the tags other than the platform's.
   * @param {ResourceId} id
   */
  variantOf(id) {
    return [id.type, ...id.tags.filter((tag) => tag && tag.toLowerCase() !== this.#platform).sort()];
  }

  /** @param {ResourceId} id */
  identityOf(id) {
    return [id.name, ...this.variantOf(id)].join('\0');
  }

  /** @param {Resource} resource */
  add(resource) {
    const variants = this.byName.get(resource.name);
    if (variants) variants.push(resource);
    else this.byName.set(resource.name, [resource]);
  }

  /**
   * Puts `replacements` where the resource `id` is, or at the end, and gives what was there.
   * @param {ResourceId} id
   * @param {Resource[]} replacements
   */
  swap(id, replacements) {
    const variants = this.byName.get(id.name) ?? [];
    const previous = this.find(id);
    variants.splice(previous ? variants.indexOf(previous) : variants.length, 1, ...replacements);
    this.byName.set(id.name, variants);
    this.#byFile = undefined;
    return previous;
  }

  /** @param {ResourceId} id */
  find(id) {
    return this.byName.get(id.name)?.find((resource) => this.identityOf(resource) === this.identityOf(id));
  }

  /** @param {string} file */
  ownerOf(file) {
    this.#byFile ??=
      new Map([...this].flatMap((resource) => [...resource.files.keys()].map((name) => [name, resource])));
    return this.#byFile.get(file);
  }

  *[Symbol.iterator]() {
    for (const variants of this.byName.values()) yield* variants;
  }
}

/** The loaded packages, in layers. */
export class ContentSet {
  /** @type {Map<string, Layer>} By package name, lowest first. */
  layers = new Map();
  #platform;

  /** @param {string} platform */
  constructor(platform) {
    this.#platform = platform;
  }

  /**
   * @param {string} name
   * @param {Filter} [filter]
   * @returns {Resource | undefined}
   */
  get(name, filter) {
    return this.all(name, filter)[0];
  }

  /**
   * @param {string} name
   * @param {Filter} [filter]
   */
  all(name, filter = {}) {
    const wanted = typeof filter === 'string' ? { tag: filter } : filter;
    const named = this.#named(name, wanted);
    if (named.length > 0) return named;
    const reference = parseReference(name, (prefix) => this.layers.has(prefix));
    return this.#named(reference.name, { ...wanted, package: reference.packageName ?? wanted.package })
      .filter((resource) => answersTo(resource, reference.words));
  }

  /** @param {string} file */
  ownerOf(file) {
    const owners = [...this.layers.values()].map((layer) => layer.ownerOf(file));
    return owners.reverse().find(Boolean);
  }

  /**
   * @param {string} name
   * @param {Exclude<Filter, string>} filter
   */
  #named(name, { tag, type, package: only }) {
    /** @type {Map<string, {resource: Resource, rank: number}>} */
    const winners = new Map();
    for (const [packageName, layer] of this.layers) {
      if (only && only !== packageName) continue;
      for (const resource of layer.byName.get(name) ?? []) {
        const variant = layer.variantOf(resource);
        winners.set(variant.join('/'), { resource, rank: variant.length });
      }
    }
    return [...winners.values()]
      .sort((a, b) => a.rank - b.rank)
      .map(({ resource }) => resource)
      .filter((resource) => (!tag || resource.tags.includes(tag)) && (!type || resource.type === type));
  }

  /** @param {Resource} resource */
  replace(resource) {
    const layer = this.layers.get(resource.package) ?? new Layer(this.#platform);
    this.layers.set(resource.package, layer);
    return layer.swap(resource, [resource]);
  }

  /** @param {ResourceId} id */
  remove(id) {
    return this.layers.get(id.package)?.swap(id, []);
  }

  *[Symbol.iterator]() {
    const names = new Set([...this.layers.values()].flatMap((layer) => [...layer.byName.keys()]));
    for (const name of names) yield* this.#named(name, {});
  }
}
