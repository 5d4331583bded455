import { messageOf } from '../../servers.js';

/** @import { Project, Resource } from '../../../types/kiln.js' */

/** What each loader takes, by the type that the default pipeline gives it, or else by the look of its files. */
const kinds = {
  texture: /\.(png|webp|jpe?g|gif|ktx2)$/,
  atlas: /\.json$/,
  font: /\.fnt$/,
  sound: /\.(ogg|opus|flac|wav|mp3|m4a|webm)$/,
  model: /\.glb$/,
  level: /\.json$/,
  tilemap: /\.json$/,
};

/** One resource's files, and those that it names. It remembers what it found, to tell when that is out of date. */
export class Source {
  /** @type {[() => Resource | undefined, Resource][]} */
  #lookups = [];
  #content;

  /**
   * @param {Project['content']} content
   * @param {keyof typeof kinds} kind
   * @param {string} reference
   */
  constructor(content, kind, reference) {
    const mainFileOf = (/** @type {Resource} */ { files }) => [...files.keys()].find((name) => kinds[kind].test(name));
    this.#content = content;
    this.resource = this.#lookUp(`There is no ${kind} "${reference}" in the loaded packages.`,
      () => content.get(reference, { type: kind }) ?? content.all(reference).find(mainFileOf));
    const files = [...this.resource.files.keys()];
    // Parts have a further dot.
    this.mainFile = files.find((name) => kinds[kind].test(name) && name.split('.').length === 2)
      ?? mainFileOf(this.resource) ?? files[0];
  }

  get isOutdated() {
    return this.#lookups.some(([find, found]) => (find() ?? found) !== found);
  }

  bytes(file = this.mainFile) {
    return this.#ownerOf(file).bytes(file);
  }

  text(file = this.mainFile) {
    return this.#ownerOf(file).text(file);
  }

  json(file = this.mainFile) {
    return JSON.parse(this.text(file));
  }

  /** A picture that a browser decodes. */
  picture(file = this.mainFile) {
    if (/\.(ktx2|dds)$/.test(file)) throw this.wrongProfile(file);
    return this.#ownerOf(file).blob(file);
  }

  /**
   * Decodes a picture with its stored values as they are.
   * @param {ImageBitmapOptions} options
   */
  bitmap(options, file = this.mainFile) {
    return createImageBitmap(this.picture(file), { colorSpaceConversion: 'none', ...options });
  }

  /** @param {string} file */
  wrongProfile(file) {
    return new Error(`${this.resource.name} is built as ${file.slice(file.lastIndexOf('.'))}, in a format that this `
      + "engine does not load. Give the platform the engine's profile in platform.json.");
  }

  /** @param {string} file */
  #ownerOf(file) {
    if (this.resource.files.has(file)) return this.resource;
    return this.#lookUp(`${this.resource.name} needs the file ${file}, which no loaded package has.`,
      () => this.#content.ownerOf(file));
  }

  /**
   * @param {string} failure
   * @param {() => Resource | undefined} find
   */
  #lookUp(failure, find) {
    const found = find();
    if (!found) throw new Error(failure);
    this.#lookups.push([find, found]);
    return found;
  }
}

/**
 * @template Value
 * @typedef {object} Loader
 * @property {keyof typeof kinds} kind
 * @property {(source: Source) => Promise<Value>} decode Does all that can fail.
 * @property {(held: Value, fresh: Value) => unknown} adopt Makes what the game holds equal to a fresh value.
 */

/** What a game has loaded, each once, kept in step with the project's content. */
export class Library {
  /** @type {Map<string, {reference: string, loader: Loader<any>, source: Source, value: Promise<any>}>} */
  #entries = new Map();
  /** @type {Set<(name: string) => void>} */
  #listeners = new Set();
  #queue = Promise.resolve();
  #isCheckQueued = false;
  #project;
  #subscriptions;

  /** @param {Project} project */
  constructor(project) {
    this.#project = project;
    this.#subscriptions = [project.on('changed', () => this.#check()), project.on('removed', () => this.#check())];
  }

  /**
   * @template Value
   * @param {Loader<Value>} loader
   * @param {string} reference
   * @param {string} [variant] Tells apart ways to load one resource.
   * @returns {Promise<Value>}
   */
  async load(loader, reference, variant = '') {
    const key = JSON.stringify([loader.kind, reference, variant]);
    const known = this.#entries.get(key);
    if (known) return known.value;
    const source = new Source(this.#project.content, loader.kind, reference);
    const value = loader.decode(source);
    this.#entries.set(key, { reference, loader, source, value });
    value.catch(() => this.#entries.delete(key));
    return value;
  }

  /** The calls that every adapter has. */
  get controls() {
    return {
      onReload: (/** @type {(name: string) => void} */ listener) => {
        this.#listeners.add(listener);
        return () => void this.#listeners.delete(listener);
      },
      forget: (/** @type {string} */ name) => {
        for (const [key, { reference }] of this.#entries) {
          if (reference === name) this.#entries.delete(key);
        }
      },
      close: () => {
        for (const unsubscribe of this.#subscriptions) unsubscribe();
        this.#entries.clear();
      },
    };
  }

  #check() {
    if (this.#isCheckQueued) return;
    this.#isCheckQueued = true;
    this.#queue = this.#queue.then(async () => {
      this.#isCheckQueued = false;
      for (const entry of this.#entries.values()) {
        if (!entry.source.isOutdated) continue;
        try {
          const held = await entry.value;
          entry.source = new Source(this.#project.content, entry.loader.kind, entry.reference);
          await entry.loader.adopt(held, await entry.loader.decode(entry.source));
          for (const listener of this.#listeners) listener(entry.reference);
        } catch (cause) {
          this.#project.warn(new Error(`Cannot reload ${entry.reference}. ${messageOf(cause)}`, { cause }));
        }
      }
    });
  }
}

/**
 * The objects that were made from one loaded value, each with what renews it. It does not keep them alive.
 * @template {object} Item
 */
export class Copies {
  /** @type {Set<WeakRef<Item>>} */
  #references = new Set();
  /** @type {WeakMap<Item, () => unknown>} */
  #renewals = new WeakMap();
  /** @type {FinalizationRegistry<WeakRef<Item>>} */
  #registry = new FinalizationRegistry((reference) => this.#references.delete(reference));

  /**
   * Calls `renew` now, and at each reload.
   * @param {Item} item
   * @param {() => unknown} renew
   */
  async add(item, renew) {
    await renew();
    const reference = new WeakRef(item);
    this.#references.add(reference);
    this.#renewals.set(item, renew);
    this.#registry.register(item, reference);
    return item;
  }

  async renew() {
    for (const reference of [...this.#references]) {
      const item = reference.deref();
      if (item) await this.#renewals.get(item)?.();
    }
  }
}

/**
 * @template Value
 * @param {Record<string, Value>} choices
 * @param {string} name
 * @param {string} owner
 * @param {string} noun
 */
export function choose(choices, name, owner, noun) {
  if (Object.hasOwn(choices, name)) return choices[name];
  throw new Error(`${owner} has no ${noun} "${name}". It has: ${Object.keys(choices).join(', ') || 'none'}.`);
}
