import { Cache } from './cache.js';
import { applyPatch } from './patch.js';
import { Servers, messageOf } from './servers.js';
import { sha256 } from './sha256.js';
import { runInSlices } from './slices.js';
import { decodeInSteps } from './zstd/frame.js';

/** @import { DownloadOptions, OpenOptions, Progress } from '../types/kiln.js' */

/**
 * @typedef {{from: string, file: string, size: number}} PatchEntry
 * @typedef {{name: string, file: string, size?: number, patches?: PatchEntry[],
 *   encodings?: {zstd?: number, gzip?: number}}} PackageEntry
 * @typedef {{version: number, packages: Record<string, PackageEntry[]>}} VersionRecord
 * @typedef {Record<string, VersionRecord>} Manifest
 * @typedef {{record: VersionRecord, packages: PackageEntry[]}} Release A version, and one platform's packages.
 */

/**
 * @param {Uint8Array} bytes
 * @returns {Manifest}
 */
function parseManifest(bytes) {
  const manifest = JSON.parse(new TextDecoder().decode(bytes));
  if (!manifest?.latest?.packages) throw new Error('This is not a project manifest');
  return manifest;
}

/**
 * A package is named after its SHA-256.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} file
 */
async function verified(bytes, file) {
  if (`${await sha256(bytes)}.package` !== file) throw new Error('The SHA-256 is wrong');
  return bytes;
}

/** A published channel, for one platform and version: its servers, with the cache in front. */
export class Channel {
  #name;
  #versionKey;

  /** @param {OpenOptions} options */
  constructor({ name, servers, platform = 'generic', version = 'latest', cache, timeout, onWarning }) {
    this.#name = name;
    this.#versionKey = String(version).replace(/^\d+$/, 'v$&');
    this.platform = platform;
    this.warn = onWarning ?? console.warn;
    this.servers = new Servers(servers, timeout);
    // A game that names its cache keeps its channels apart itself.
    this.cache = new Cache(cache ?? name, `${name}/${platform}/${this.#versionKey}`, this.warn,
      cache ? undefined : () => this.servers.addresses);
  }

  /**
   * The servers' release, or the cached one if no server answers.
   * @returns {Promise<{manifest: Manifest, release: Release, offline: boolean}>}
   */
  async open() {
    let manifest;
    try {
      manifest = await this.fetchManifest();
    } catch (error) {
      const release = await this.cache.playable();
      if (!release) throw error;
      return { manifest: { [this.#versionKey]: release.record }, release, offline: true };
    }
    return { manifest, release: await this.select(manifest), offline: false };
  }

  /** @param {AbortSignal} [signal] */
  fetchManifest(signal) {
    return this.servers.fetch(`${this.#name}.manifest`, parseManifest, { signal });
  }

  /**
   * Picks the wanted release, and tells the cache of it.
   * @param {Manifest} manifest
   */
  async select(manifest) {
    // The newest version is filed only under "latest".
    const record = this.#versionKey === `v${manifest.latest.version}` ? manifest.latest : manifest[this.#versionKey];
    if (!record?.packages) throw new Error(`${this.#name} has no version "${this.#versionKey}".`);
    const packages = record.packages[this.platform];
    if (!Array.isArray(packages)) {
      const platforms = Object.keys(record.packages).join(', ');
      throw new Error(`${this.#name} has no platform "${this.platform}". It has: ${platforms}.`);
    }
    const release = { record, packages };
    await this.cache.noteRelease(release);
    return release;
  }

  /**
   * A package with the right SHA-256: from the cache, or else by patching a cached one, or else downloaded.
   * @param {PackageEntry} entry
   * @param {DownloadOptions} options
   */
  async obtain(entry, { onProgress, signal }) {
    /** @param {Progress['source']} source */
    const reporter = (source) => (/** @type {number} */ loaded, /** @type {number} */ total) =>
      onProgress?.({ package: entry.name, source, loaded, total });

    const cached = await this.#fromCache(entry);
    if (cached) {
      reporter('cache')(cached.length, cached.length);
      return cached;
    }
    const bytes = await this.#fromPatch(entry, { signal, onProgress: reporter('patch') })
      ?? await this.#fromCompressed(entry, { signal, onProgress: reporter('download') })
      ?? await this.servers.fetch(entry.file, (downloaded) => verified(downloaded, entry.file),
        { signal, size: entry.size, onProgress: reporter('download') });
    await this.cache.write(entry.file, bytes.buffer);
    return bytes;
  }

  /** @param {PackageEntry} entry */
  async #fromCache({ name, file }) {
    const bytes = await this.cache.read(file);
    return bytes && verified(bytes, file).catch(() => {
      this.warn(new Error(`The cached copy of ${name} is damaged, and is not used.`));
      return undefined;
    });
  }

  /**
   * @param {PackageEntry} entry
   * @param {import('./servers.js').Transfer} transfer
   */
  async #fromPatch({ name, file, patches = [] }, transfer) {
    for (const patch of [...patches].sort((a, b) => a.size - b.size)) {
      const old = await this.cache.read(patch.from);
      if (!old) continue;
      try {
        return await this.servers.fetch(patch.file,
          async (bytes) => verified(await runInSlices(applyPatch(old, bytes), transfer), file),
          { ...transfer, size: patch.size });
      } catch (cause) {
        transfer.signal?.throwIfAborted();
        this.warn(new Error(`A patch for ${name} failed, and is not used. ${messageOf(cause)}`, { cause }));
      }
    }
    return undefined;
  }

  /**
   * Fetches the compressed copy by its own name, so that a plain static host will do.
   * @param {PackageEntry} entry
   * @param {import('./servers.js').Transfer} transfer
   */
  async #fromCompressed({ name, file, size, encodings = {} }, transfer) {
    const isZstd = encodings.zstd !== undefined;
    const compressedSize = encodings.zstd ?? encodings.gzip;
    if (!size || !compressedSize || compressedSize >= size) return undefined;
    /** @param {Uint8Array<ArrayBuffer>} bytes */
    const unpack = async (bytes) => {
      // Some hosts call the suffix a content encoding, and the browser has then unpacked it.
      if (bytes.length === size) return bytes;
      if (isZstd) return runInSlices(decodeInSteps(bytes, size), transfer);
      const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
      return new Uint8Array(await new Response(stream).arrayBuffer());
    };
    try {
      return await this.servers.fetch(file + (isZstd ? '.zst' : '.gz'),
        async (bytes) => verified(await unpack(bytes), file), { ...transfer, size: compressedSize });
    } catch (cause) {
      transfer.signal?.throwIfAborted();
      this.warn(new Error(`The compressed copy of ${name} failed, and is not used. ${messageOf(cause)}`, { cause }));
      return undefined;
    }
  }
}
