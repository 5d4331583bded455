import { Resource } from './resource.js';
import { download, messageOf } from './servers.js';
import { sha256 } from './sha256.js';
import { runInSlices } from './slices.js';
import { haveSameFiles } from './unpack.js';

/** @import { ResourceId } from '../types/kiln.js' */
/** @import { ManifestEntry } from './archive.js' */
/** @import { Channel } from './channel.js' */
/** @import { Layer } from './content_set.js' */
/** @typedef {ResourceId & {event: string, platform: string, data: string[]}} Notice */
/** @typedef {Record<string, {size: number, sha256: string}>} IndexedFiles */

/**
 * @typedef {object} Receiver
 * @property {() => Map<string, Layer>} loaded By package name.
 * @property {(resource: Resource) => void} replace
 * @property {(id: ResourceId) => void} remove
 */

/**
 * @param {import('../types/kiln.js').Resource | undefined} held
 * @param {ManifestEntry} built
 * @param {IndexedFiles} files
 */
async function isCurrent(held, built, files) {
  if (held?.files.size !== built.data.length) return false;
  for (const name of built.data) {
    const bytes = held.files.get(name);
    if (!bytes || bytes.length !== files[name]?.size || await sha256(bytes) !== files[name].sha256) return false;
  }
  return true;
}

/**
 * Keeps loaded packages equal to what `kiln serve` has built. A package is compared with its target folder once it is
 * loaded, and again after each lost connection; the event stream brings the rest.
 */
export class LiveReload {
  /** @type {Map<string, Notice>} The last notice for each resource, until its package is loaded and its turn comes. */
  #waiting = new Map();
  /** @type {WeakSet<Layer>} */
  #compared = new WeakSet();
  #queue = Promise.resolve();
  #stopped = new AbortController();
  #source;
  #contentUrl;
  #channel;
  #receiver;

  /**
   * @param {import('../types/kiln.js').WatchOptions} options
   * @param {Channel} channel
   * @param {Receiver} receiver
   */
  constructor({ events, content }, channel, receiver) {
    this.#contentUrl = new URL(content ?? channel.servers.urls[0], location.href);
    this.#channel = channel;
    this.#receiver = receiver;
    // A target folder's index trails a save by a moment, so the recent events are needed as well.
    const address = new URL(events, location.href);
    if (!address.searchParams.has('since')) address.searchParams.set('since', 'publish');
    this.#source = new EventSource(address);
    for (const name of ['message', 'changed', 'removed'])
      this.#source.addEventListener(name, (event) => this.#receive(JSON.parse(event.data)));
    this.#source.addEventListener('open', () => this.catchUp());
    this.#source.addEventListener('error', () => {
      // The next server to answer may be another, which cannot know what was built in between.
      this.#queue = this.#queue.then(() => void (this.#compared = new WeakSet()));
      if (this.#source.readyState === EventSource.CLOSED) channel.warn(new Error(`${events} gives no reload events.`));
    });
    this.catchUp();
  }

  /** Compares the packages that need it, and then applies, in order, the notices whose packages are loaded. */
  catchUp() {
    this.#queue = this.#queue.then(async () => {
      for (const [name, layer] of this.#receiver.loaded()) {
        if (!this.#compared.has(layer)) await this.#compare(name, layer);
      }
      for (const [key, notice] of this.#waiting) {
        const layer = this.#receiver.loaded().get(notice.package);
        if (!layer) continue;
        this.#waiting.delete(key);
        await this.#apply(notice, layer);
      }
    });
    return this.#queue;
  }

  stop() {
    this.#source.close();
    this.#waiting.clear();
    this.#stopped.abort();
  }

  /** @param {Notice} notice */
  #receive(notice) {
    if (notice.platform !== this.#channel.platform || !['changed', 'removed'].includes(notice.event)) return;
    const key = JSON.stringify([notice.package, notice.name, notice.type, notice.tags]);
    this.#waiting.delete(key);
    this.#waiting.set(key, notice);
    if (this.#receiver.loaded().has(notice.package)) this.catchUp();
  }

  /**
   * @param {string} packageName
   * @param {Layer} layer
   */
  async #compare(packageName, layer) {
    this.#compared.add(layer);
    const { platform } = this.#channel;
    const folder = `/targets/${encodeURIComponent(`${packageName}.${platform}`)}/`;
    const read = async (/** @type {string} */ name) =>
      JSON.parse(new TextDecoder().decode((await this.#file(folder + name))[1]));
    // With no server, or nothing built yet, what is loaded is the best there is.
    /** @type {[{resources: ManifestEntry[]}, {files: IndexedFiles}] | void} */
    const target = await Promise.all([read('package.manifest'), read('package.index')]).catch(() => {});
    if (!target) return;

    const [{ resources }, { files }] = target;
    const gone = new Set(layer);
    for (const built of resources) {
      const id = { ...built, package: packageName };
      const held = layer.find(id);
      if (held) gone.delete(held);
      if (!await isCurrent(held, built, files))
        await this.#apply({ ...id, event: 'changed', platform, data: built.data.map((name) => folder + name) }, layer);
    }
    if (!this.#stopped.signal.aborted) gone.forEach((resource) => this.#receiver.remove(resource));
  }

  /**
   * @param {Notice} notice
   * @param {Layer} layer
   */
  async #apply(notice, layer) {
    if (notice.event === 'removed') return this.#receiver.remove(notice);
    try {
      const resource = new Resource(notice, await Promise.all(notice.data.map((url) => this.#file(url))));
      const held = layer.find(notice);
      const isSame = held && await runInSlices(haveSameFiles(held.files, resource.files));
      if (!isSame && this.#receiver.loaded().has(notice.package)) this.#receiver.replace(resource);
    } catch (cause) {
      if (!this.#stopped.signal.aborted)
        this.#channel.warn(new Error(`Cannot reload ${notice.name}. ${messageOf(cause)}`, { cause }));
    }
  }

  /**
   * @param {string} address
   * @returns {Promise<[string, Uint8Array<ArrayBuffer>]>}
   */
  async #file(address) {
    const url = new URL(address, this.#contentUrl);
    const name = decodeURIComponent(url.pathname.slice(url.pathname.lastIndexOf('/') + 1));
    return [name, await download(url, this.#channel.servers.timeout, { signal: this.#stopped.signal })];
  }
}
