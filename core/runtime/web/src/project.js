import { Channel } from './channel.js';
import { ContentSet, Layer } from './content_set.js';
import { LiveReload } from './live.js';
import { runInSlices } from './slices.js';
import { findChanges, unpackLayer } from './unpack.js';

/** @import { DownloadOptions, LoadOptions, OpenOptions, ProjectEvents, WatchOptions } from '../types/kiln.js' */
/** @import { PackageEntry, Release } from './channel.js' */

/** @param {OpenOptions} options */
export async function openProject(options) {
  const channel = new Channel(options);
  try {
    const { release, offline } = await channel.open();
    return new Project(channel, release, offline);
  } catch (error) {
    channel.cache.close();
    throw error;
  }
}

/** One version of a project, and what is loaded of it. Loads run side by side; an update or an unload runs alone. */
class Project {
  #channel;
  #release;
  #events = new EventTarget();
  /** @type {Set<string>} */
  #loaded = new Set();
  /** @type {Map<string, Promise<void>>} */
  #loading = new Map();
  /** @type {Set<Promise<unknown>>} */
  #loadCalls = new Set();
  /** @type {Promise<unknown>} */
  #exclusiveWork = Promise.resolve();
  /** @type {LiveReload | undefined} */
  #live;

  /**
   * @param {Channel} channel
   * @param {Release} release
   * @param {boolean} offline
   */
  constructor(channel, release, offline) {
    this.#channel = channel;
    this.#release = release;
    this.offline = offline;
    this.content = new ContentSet(channel.platform);
  }

  get version() {
    return this.#release.record.version;
  }

  /** @param {Error} warning */
  warn(warning) {
    this.#channel.warn(warning);
  }

  get packages() {
    return this.#release.packages.map(({ name }) => name);
  }

  /**
   * @param {string | string[]} [names]
   * @param {LoadOptions} [options]
   */
  async load(names, options = {}) {
    const call = this.#exclusiveWork.then(() =>
      Promise.all(this.#entries(names).map((entry) => this.#loadOnce(entry, options))));
    this.#loadCalls.add(call);
    await call.finally(() => this.#loadCalls.delete(call));
    await this.#live?.catchUp();
    return this.content;
  }

  /**
   * @param {string | string[]} [names]
   * @param {DownloadOptions} [options]
   */
  async prefetch(names, options = {}) {
    for (const entry of this.#entries(names)) await this.#channel.obtain(entry, options);
  }

  /** @param {string} name */
  unload(name) {
    return this.#runAlone(async () => this.#forget(name));
  }

  /** @param {LoadOptions} [options] */
  update(options = {}) {
    return this.#runAlone(async () => {
      const release = await this.#channel.select(await this.#channel.fetchManifest(options.signal));
      const isNew = JSON.stringify(release.record) !== JSON.stringify(this.#release.record);
      const swaps = await this.#prepareSwaps(release, options);

      this.#release = release;
      this.offline = false;
      for (const { name, entry, layer } of swaps) {
        if (entry) this.#install(name, layer);
        else this.#forget(name);
      }
      for (const [name, event] of swaps.flatMap(({ changes }) => changes)) this.#emit(name, event);
      return isNew;
    });
  }

  /** @param {WatchOptions} options */
  watch(options) {
    this.#live?.stop();
    const live = new LiveReload(options, this.#channel, {
      loaded: () => new Map([...this.content.layers].filter(([name]) => this.#loaded.has(name))),
      replace: (resource) => this.#emit('changed', { resource, previous: this.content.replace(resource) }),
      remove: (id) => {
        const resource = this.content.remove(id);
        if (resource) this.#emit('removed', { resource });
      },
    });
    this.#live = live;
    return () => live.stop();
  }

  /**
   * @template {keyof ProjectEvents} Name
   * @param {Name} name
   * @param {(event: ProjectEvents[Name]) => void} listener
   */
  on(name, listener) {
    const forward = (/** @type {Event} */ event) => listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener(name, forward);
    return () => this.#events.removeEventListener(name, forward);
  }

  close() {
    this.#live?.stop();
    this.#channel.cache.close();
  }

  /**
   * @template {keyof ProjectEvents} Name
   * @param {Name} name
   * @param {ProjectEvents[Name]} detail
   */
  #emit(name, detail) {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** @param {string | string[]} names */
  #entries(names = this.packages) {
    return [names].flat().map((name) => {
      const entry = this.#release.packages.find((candidate) => candidate.name === name);
      if (!entry) throw new Error(`There is no package "${name}". There are: ${this.packages.join(', ')}.`);
      return entry;
    });
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} work
   */
  #runAlone(work) {
    const result = Promise.allSettled([this.#exclusiveWork, ...this.#loadCalls])
      .then(() => Promise.allSettled(this.#loading.values()))
      .then(work);
    this.#exclusiveWork = Promise.allSettled([result]);
    return result;
  }

  /**
   * @param {PackageEntry} entry
   * @param {LoadOptions} options
   */
  #loadOnce(entry, options) {
    const { name } = entry;
    if (!this.#loaded.has(name) && !this.#loading.has(name)) {
      // Layers lie in the order of asking, whichever download ends first.
      this.content.layers.set(name, new Layer(this.#channel.platform));
      this.#loading.set(name, this.#unpack(entry, options)
        .then((layer) => this.#install(name, layer))
        .finally(() => this.#loading.delete(name)));
    }
    return this.#loading.get(name);
  }

  /**
   * @param {PackageEntry} entry
   * @param {LoadOptions} options
   */
  async #unpack(entry, options) {
    const archive = await this.#channel.obtain(entry, options);
    return runInSlices(unpackLayer(archive, entry.name, this.#channel.platform, options.onResource), options);
  }

  /**
   * Does all that can fail, for each loaded package that `release` changes or drops.
   * @param {Release} release
   * @param {LoadOptions} options
   */
  async #prepareSwaps(release, options) {
    const empty = new Layer(this.#channel.platform);
    const swaps = [];
    for (const { name, file } of this.#release.packages) {
      const entry = release.packages.find((candidate) => candidate.name === name);
      if (!this.#loaded.has(name) || entry?.file === file) continue;
      const layer = entry ? await this.#unpack(entry, options) : empty;
      const changes = await runInSlices(findChanges(this.content.layers.get(name) ?? empty, layer), options);
      swaps.push({ name, entry, layer, changes });
    }
    return swaps;
  }

  /**
   * @param {string} name
   * @param {Layer} layer
   */
  #install(name, layer) {
    this.#loaded.add(name);
    this.content.layers.set(name, layer);
    this.#live?.catchUp();
  }

  /** @param {string} name */
  #forget(name) {
    this.#loaded.delete(name);
    this.content.layers.delete(name);
  }
}
