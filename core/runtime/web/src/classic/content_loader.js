import { unpackArchive } from '../archive.js';
import { deleteCache } from '../cache.js';
import { Channel } from '../channel.js';
import { Servers } from '../servers.js';
import { ArchiveView } from './archive_view.js';
import { Content } from './content.js';
import { percentOf } from './content_server.js';
import { Emitter } from './emitter.js';

/** @import { PackageEntry } from '../channel.js' */
/** @import { Steps } from '../slices.js' */
/** @import { ContentSet } from './content.js' */

/**
 * @typedef {{friendlyName: string, filename: string, progress: number, entry: PackageEntry}} Bundle
 * @typedef {{groupName: string, contentSet: ContentSet, unfinished: number}} Group
 * @typedef {{group: Group, packageName: string, archive: ArchiveView | null, steps: Steps<void>}} Job
 */

/** content.js's loader, on Kiln's checked, cached and patched downloads. */
export class ContentLoader extends Emitter {
  applicationName = 'default';
  platformName = 'generic';
  version = 'latest';
  manifest = {};
  versionData = {};
  /** @type {Bundle[]} */
  packages = [];

  #servers = new Servers([]);
  /** @type {Channel | undefined} */
  #channel;
  #connection = new AbortController();
  /** @type {Map<string, Group>} */
  #groups = new Map();
  /** @type {Job[]} */
  #jobs = [];
  /** @type {unknown} What the game last passed to unpackResources(). */
  #context;

  connect() {
    if (this.#connection.signal.aborted) this.#connection = new AbortController();
    return this;
  }

  disconnect() {
    this.#connection.abort();
    return this;
  }

  /** @param {string} url */
  addServer(url) {
    this.#servers.add(url);
    return this;
  }

  /** @param {string} url */
  removeServer(url) {
    this.#servers.remove(url);
    return this;
  }

  /** @param {string} name */
  openCache(name) {
    if (name !== this.applicationName) return this;
    this.#channel?.cache.close();
    this.#channel = new Channel({ name, platform: this.platformName, version: this.version, servers: [] });
    this.#channel.servers = this.#servers;
    return this.loadApplicationManifest();
  }

  /** @param {string} name */
  deleteCache(name) {
    if (name === this.applicationName) this.#channel?.cache.close();
    deleteCache(name).catch(console.warn);
    return this;
  }

  /** Asks the servers, and uses the cached manifest only if none answers. */
  loadApplicationManifest() {
    const { signal } = this.#connection;
    // Not at once, as a game may add its servers just after it has made the loader.
    Promise.resolve().then(() => this.#openChannel().open()).then(({ manifest, release }) => {
      if (signal.aborted) return;
      this.manifest = manifest;
      this.versionData = release.record;
      this.packages = release.packages.map((entry) => ({
        friendlyName: entry.name, filename: entry.file, progress: 0, entry,
      }));
      this.#announce('manifest:loaded', { manifest, version: release.record, packages: release.packages });
    }, (error) => signal.aborted || this.#announce('download:error', { resourceName: 'manifest', error }));
    return this;
  }

  /** @param {string} name */
  findPackage(name) {
    return this.packages.find((bundle) => bundle.friendlyName === name);
  }

  /**
   * @param {string} name
   * @param {ContentSet} contentSet
   */
  loadPackage(name, contentSet) {
    return this.loadPackageGroup(name, contentSet, [name]);
  }

  /**
   * @param {string} groupName
   * @param {ContentSet} contentSet
   * @param {string[]} names
   */
  loadPackageGroup(groupName, contentSet, names) {
    const bundles = names.flatMap((name) => this.findPackage(name) ?? []);
    const group = { groupName, contentSet, unfinished: bundles.length };
    this.#groups.set(groupName, group);
    this.#enqueue(group, bundles);
    return this;
  }

  /** @param {string} groupName */
  hasFullyLoaded(groupName) {
    return this.#groups.get(groupName)?.unfinished === 0;
  }

  /**
   * @param {number} maxMilliseconds
   * @param {unknown} [context]
   */
  unpackResources(maxMilliseconds, context) {
    this.#context = context;
    const deadline = performance.now() + maxMilliseconds;
    while (this.#jobs.length > 0 && performance.now() < deadline) this.#step(this.#jobs[0]);
    return this;
  }

  #openChannel() {
    if (!this.#channel) throw new Error('Call openCache() with the application\'s name first.');
    return this.#channel;
  }

  /**
   * @param {string} event
   * @param {object} fields
   */
  #announce(event, fields) {
    this.emit(event, { loader: this, ...fields });
  }

  /**
   * Downloads side by side, but queues in the order given, since the first item of a name is the default.
   * @param {Group} group
   * @param {Bundle[]} bundles
   */
  async #enqueue(group, bundles) {
    const downloads = bundles.map((bundle) => this.#download(bundle));
    for (const [i, download] of downloads.entries()) {
      const bytes = await download;
      if (bytes) this.#jobs.push(this.#makeJob(group, bundles[i].friendlyName, bytes));
    }
  }

  /** @param {Bundle} bundle */
  #download(bundle) {
    const { signal } = this.#connection;
    const name = bundle.friendlyName;
    return this.#openChannel().obtain(bundle.entry, {
      signal,
      onProgress: ({ loaded, total }) => {
        const progress = bundle.progress = percentOf(loaded, total);
        // Outside the download, or a listener that throws would pass for a failed server.
        queueMicrotask(() => this.#announce('download:progress', { resourceName: name, packageName: name, progress }));
      },
    }).catch((error) => {
      if (!signal.aborted) this.#announce('download:error', { resourceName: name, error });
    });
  }

  /**
   * @param {Group} group
   * @param {string} packageName
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  #makeJob(group, packageName, bytes) {
    /** @type {Job} */
    const job = {
      group,
      packageName,
      archive: null,
      steps: unpackArchive(bytes, (metadata, tar) => {
        job.archive ??= new ArchiveView(tar);
        const content = new Content(packageName, metadata, job.archive);
        this.#announce(metadata.type, { ...this.#fieldsOf(job), content, metadata });
        group.contentSet.addContent(content);
      }),
    };
    return job;
  }

  /** @param {Job} job */
  #fieldsOf({ group: { groupName, contentSet }, packageName, archive }) {
    return { groupName, contentSet, packageName, archive, context: this.#context };
  }

  /** @param {Job} job */
  #step(job) {
    try {
      if (!job.steps.next().done) return;
    } catch (error) {
      this.#jobs.shift();
      this.#announce('group:error', { ...this.#fieldsOf(job), error });
      return;
    }
    this.#jobs.shift();
    const { groupName, contentSet } = job.group;
    if (--job.group.unfinished === 0) this.#announce('group:ready', { groupName, contentSet, context: this.#context });
  }
}
