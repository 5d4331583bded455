import { messageOf } from './servers.js';

/** @import { Release } from './channel.js' */

/**
 * What is kept for each channel, platform and version that a game asks for.
 * @typedef {object} Selection
 * @property {Release} newest What the servers last offered.
 * @property {Release} playable What to start offline. It trails `newest` until that has been downloaded as far.
 * @property {number} openedAt
 * @property {string[]} [servers] Where the channel was.
 */

const filesStore = 'files';
const selectionsStore = 'selections';
const selectionLifetime = 30 * 24 * 60 * 60 * 1000;

/** @param {string} name */
const databaseName = (name) => `kiln:${name}`;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} name */
async function openDatabase(name) {
  const request = indexedDB.open(databaseName(name), 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore(filesStore);
    request.result.createObjectStore(selectionsStore);
  };
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/** @param {string} name */
export async function deleteCache(name) {
  await resultOf(indexedDB.deleteDatabase(databaseName(name)));
}

/**
 * Whether every package that is held of the playable release is held of the newest too.
 * @param {Selection} selection
 * @param {Set<IDBValidKey>} held
 */
function hasCaughtUp({ playable, newest }, held) {
  const inUse = new Set(playable.packages.filter(({ file }) => held.has(file)).map(({ name }) => name));
  return newest.packages.every(({ name, file }) => held.has(file) || !inUse.has(name));
}

/**
 * Moves selections on to their newest releases, drops those that `isWanted` rejects, and deletes the files that
 * the rest do not name.
 * @param {IDBObjectStore} files
 * @param {IDBObjectStore} selections
 * @param {(key: IDBValidKey, selection: Selection) => boolean} isWanted
 */
async function evict(files, selections, isWanted) {
  const held = new Set(await resultOf(files.getAllKeys()));
  const unneeded = new Set(held);
  for (const key of await resultOf(selections.getAllKeys())) {
    /** @type {Selection} */
    const selection = await resultOf(selections.get(key));
    if (!isWanted(key, selection)) {
      selections.delete(key);
      continue;
    }
    if (hasCaughtUp(selection, held)) selection.playable = selection.newest;
    selections.put(selection, key);
    for (const { file } of [...selection.playable.packages, ...selection.newest.packages]) unneeded.delete(file);
  }
  for (const file of unneeded) files.delete(file);
}

/**
 * @param {IDBObjectStore} files
 * @param {IDBObjectStore} selections
 * @param {IDBValidKey} ownKey
 */
function evictOutdated(files, selections, ownKey) {
  const oldest = Date.now() - selectionLifetime;
  return evict(files, selections, (key, { openedAt }) => key === ownKey || openedAt > oldest);
}

/** Packages and releases in IndexedDB. A game runs without it, so each failure here is only a warning. */
export class Cache {
  /** @type {Promise<IDBDatabase | void>} */
  #database;
  #subject;
  #servers;
  #warn;

  /**
   * @param {string | false} name
   * @param {string} subject The project, the platform and the version.
   * @param {(warning: Error) => void} warn
   * @param {() => string[]} [servers] The channel's addresses, unless the cache holds only one channel.
   */
  constructor(name, subject, warn, servers) {
    this.#subject = subject;
    this.#servers = servers;
    this.#warn = (/** @type {unknown} */ cause) => {
      warn(new Error(`The cache failed, so content may be missing offline. ${describe(cause)}`, { cause }));
    };
    this.#database = name === false ? Promise.resolve() : openDatabase(name).catch(this.#warn);
  }

  /** The release to start offline. */
  async playable() {
    /** @type {Selection | void} */
    const selection = await this.#transact('readonly', async (_, selections) =>
      resultOf(selections.get(await this.#ownKey(selections)))).catch(this.#warn);
    return selection?.playable;
  }

  /** @param {Release} newest */
  async noteRelease(newest) {
    await this.#transact('readwrite', async (files, selections) => {
      const key = await this.#ownKey(selections);
      const playable = (await resultOf(selections.get(key)))?.playable ?? newest;
      selections.put({ newest, playable, openedAt: Date.now(), servers: this.#servers?.() }, key);
      await evictOutdated(files, selections, key);
    }).catch(this.#warn);
  }

  /** @param {string} file */
  async read(file) {
    /** @type {ArrayBuffer | void} */
    const buffer = await this.#transact('readonly', (files) => resultOf(files.get(file))).catch(this.#warn);
    return buffer ? new Uint8Array(buffer) : undefined;
  }

  /**
   * A file that no selection names is evicted at once, unless this cache has no selection of its own to go by.
   * @param {string} file
   * @param {ArrayBuffer} buffer
   */
  async write(file, buffer) {
    const store = () => this.#transact('readwrite', async (files, selections) => {
      files.put(buffer, file);
      const key = await this.#ownKey(selections);
      if (await resultOf(selections.count(key))) await evictOutdated(files, selections, key);
    });
    const makeRoom = () => this.#transact('readwrite', async (files, selections) => {
      const ownKey = await this.#ownKey(selections);
      await evict(files, selections, (key) => key === ownKey);
    });
    await store().catch(() => makeRoom().then(store)).catch(this.#warn);
  }

  close() {
    this.#database.then((database) => database?.close());
    this.#database = Promise.resolve();
  }

  /**
   * An address holds one channel, so a selection that shares one with this game is its own, whatever mirrors came or
   * went since.
   * @param {IDBObjectStore} selections
   */
  async #ownKey(selections) {
    const servers = this.#servers?.();
    if (!servers) return this.#subject;
    const prefix = `${this.#subject} `;
    for (const key of await resultOf(selections.getAllKeys())) {
      /** @type {Selection | false} */
      const selection = String(key).startsWith(prefix) && await resultOf(selections.get(key));
      if (selection && selection.servers?.some((address) => servers.includes(address))) return key;
    }
    return prefix + servers.join(' ');
  }

  /**
   * Runs `work` in one transaction, so that other tabs see all of it or none.
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(files: IDBObjectStore, selections: IDBObjectStore) => Promise<Result>} work
   */
  async #transact(mode, work) {
    const transaction = (await this.#database)?.transaction([filesStore, selectionsStore], mode);
    if (!transaction) return undefined;
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const result = work(transaction.objectStore(filesStore), transaction.objectStore(selectionsStore));
    return (await Promise.all([result, committed]))[0];
  }
}

/**
 * A full quota comes with a name and no message.
 * @param {unknown} error
 */
function describe(error) {
  return error instanceof DOMException ? `${error.name} ${error.message}`.trim() : messageOf(error);
}
