import { Resource } from './resource.js';
import { download, messageOf } from './servers.js';

/** @import { ResourceId } from '../types/kiln.js' */
/** @import { Channel } from './channel.js' */
/** @typedef {ResourceId & {event: string, platform: string, data: string[]}} Notice */

/**
 * @typedef {object} Receiver
 * @property {(packageName: string) => boolean} isLoaded
 * @property {(resource: Resource) => void} replace
 * @property {(id: ResourceId) => void} remove
 */

/**
 * Follows the event stream of `kiln serve`. The browser reconnects by itself, and tells the server the last id that
 * it saw, so nothing is missed.
 */
export class LiveReload {
  /** @type {Map<string, Notice>} The last notice for each resource, until its package is loaded and its turn comes. */
  #waiting = new Map();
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
    this.#source = new EventSource(events);
    for (const name of ['message', 'changed', 'removed'])
      this.#source.addEventListener(name, (event) => this.#receive(JSON.parse(event.data)));
    this.#source.addEventListener('error', () => {
      if (this.#source.readyState === EventSource.CLOSED) channel.warn(new Error(`${events} gives no reload events.`));
    });
  }

  /** Applies, in order, the notices whose packages are loaded. */
  catchUp() {
    this.#queue = this.#queue.then(async () => {
      for (const [key, notice] of this.#waiting) {
        if (!this.#receiver.isLoaded(notice.package)) continue;
        this.#waiting.delete(key);
        await this.#apply(notice);
      }
    });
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
    if (this.#receiver.isLoaded(notice.package)) this.catchUp();
  }

  /** @param {Notice} notice */
  async #apply(notice) {
    try {
      if (notice.event === 'removed') this.#receiver.remove(notice);
      else this.#receiver.replace(new Resource(notice, await Promise.all(notice.data.map((url) => this.#file(url)))));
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
