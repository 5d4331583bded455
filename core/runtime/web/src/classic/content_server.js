import { Cache, deleteCache } from '../cache.js';
import { Servers, messageOf } from '../servers.js';
import { Emitter } from './emitter.js';

export const ClientCommand = { ERROR: 0, CACHE_READY: 1, PROGRESS: 2, RESOURCE_DATA: 3 };
export const ServerCommand = { ADD_SERVER: 0, REMOVE_SERVER: 1, OPEN_CACHE: 2, DELETE_CACHE: 3, GET_RESOURCE: 4 };

/**
 * @typedef {{requestId: unknown, cacheName: string, resourceName: string, responseType?: string,
 *   returnCached?: boolean}} FileRequest
 */

/**
 * content.js's figure for progress, which is 99 when the length is unknown.
 * @param {number} loaded
 * @param {number} total
 */
export function percentOf(loaded, total) {
  return total ? (100 * loaded) / total : 99;
}

/** content.js's downloader of single files, for games and worker scripts that drive it by messages. */
export class ContentServer extends Emitter {
  #servers = new Servers([]);
  /** @type {Map<string, Cache>} */
  #caches = new Map();

  /** @param {FileRequest & {id: number, url: string, name: string}} message */
  handleClientMessage(message) {
    if (message.id === ServerCommand.ADD_SERVER) this.addContentServer(message.url);
    else if (message.id === ServerCommand.REMOVE_SERVER) this.removeContentServer(message.url);
    else if (message.id === ServerCommand.OPEN_CACHE) this.createDataStore(message.name);
    else if (message.id === ServerCommand.DELETE_CACHE) this.deleteDataStore(message.name);
    else if (message.id === ServerCommand.GET_RESOURCE) this.requestResource(message);
  }

  /** @param {string} url */
  addContentServer(url) {
    this.#servers.add(url);
  }

  /** @param {string} url */
  removeContentServer(url) {
    this.#servers.remove(url);
  }

  /** @param {string} name */
  createDataStore(name) {
    // Apart from the loader's cache, which evicts whatever no manifest names.
    if (!this.#caches.has(name)) this.#caches.set(name, new Cache(`${name}/files`, '', console.warn));
    queueMicrotask(() => this.emit('message', this, { id: ClientCommand.CACHE_READY, name }));
  }

  /** @param {string} name */
  deleteDataStore(name) {
    this.#caches.delete(name);
    deleteCache(`${name}/files`).catch((error) => this.emit('error', this, messageOf(error)));
  }

  /** @param {FileRequest} request */
  requestResource(request) {
    const { requestId, resourceName, responseType = 'arraybuffer' } = request;
    this.#obtain(request).then((bytes) => this.emit('message', this, {
      id: ClientCommand.RESOURCE_DATA,
      requestId,
      resourceName,
      resourceType: responseType,
      resourceData: responseType === 'arraybuffer' ? bytes.buffer : new TextDecoder().decode(bytes),
    }), (error) => this.emit('error', this, messageOf(error), requestId));
  }

  /** @param {FileRequest} request */
  async #obtain({ requestId, cacheName, resourceName, returnCached }) {
    const cache = this.#caches.get(cacheName);
    const cached = returnCached && await cache?.read(resourceName);
    if (cached) return cached;
    const bytes = await this.#servers.fetch(resourceName, (downloaded) => downloaded, {
      onProgress: (loaded, total) =>
        this.emit('message', this, { id: ClientCommand.PROGRESS, requestId, progress: percentOf(loaded, total) }),
    });
    await cache?.write(resourceName, bytes.buffer);
    return bytes;
  }
}
