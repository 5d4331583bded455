export interface OpenOptions {
  /** The project's name, as in `<name>.manifest`. */
  name: string;
  /** Addresses of the published channel's folder. When one fails, the next is tried. */
  servers: string[];
  /** By default `generic`. */
  platform?: string;
  /** `latest`, which is the default, or a version such as `3` or `'v3'`. */
  version?: string | number;
  /**
   * `false` for no cache. By default it has the project's name, and tells channels apart by their servers' addresses.
   * If those differ from one start to the next, name a cache here, and another for each channel.
   */
  cache?: string | false;
  /** Milliseconds of silence after which a server has failed. By default 15,000. */
  timeout?: number;
  /** Hears of trouble that the runtime got round, such as a full quota. By default `console.warn`. */
  onWarning?: (warning: Error) => void;
}

export interface Progress {
  package: string;
  /** What is being read. A patch that fails is followed by the download, which counts from 0 again. */
  source: 'cache' | 'patch' | 'download';
  loaded: number;
  /** Bytes; 0 while neither the manifest nor the server has told. */
  total: number;
}

export interface DownloadOptions {
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

export interface LoadOptions extends DownloadOptions {
  /** Milliseconds of unpacking before the page gets its turn. By default 4. */
  budget?: number;
  /** Called for each resource as it is unpacked, within the budget. */
  onResource?: (resource: Resource) => void;
}

export interface WatchOptions {
  /** The event stream of `kiln serve`, such as `http://localhost:55367/events`. */
  events: string;
  /** Its content port. By default the first of the project's servers. */
  content?: string;
}

export interface ResourceId {
  package: string;
  name: string;
  type: string;
  tags: string[];
}

export interface Resource extends Readonly<ResourceId> {
  /** By file name, in the manifest's order. These are views into the package, not copies. */
  readonly files: ReadonlyMap<string, Uint8Array<ArrayBuffer>>;
  /** The first file whose name ends in `suffix`, such as `.png` or `.fr.json`. Throws if there is none. */
  bytes(suffix?: string): Uint8Array<ArrayBuffer>;
  text(suffix?: string): string;
  /** `suffix` is `.json` by default. */
  json(suffix?: string): any;
  blob(suffix?: string): Blob;
}

/** Makes a resource of the game's own, for `ContentSet.replace()`. */
export const Resource: new (id: ResourceId, files: Iterable<[string, Uint8Array<ArrayBuffer>]>) => Resource;

/** A string stands for a tag. */
export type Filter = string | { tag?: string; type?: string; package?: string };

/**
 * The loaded resources. One in a package that was asked for later replaces an earlier one with the same name, type
 * and tags, the platform's tag aside.
 */
export interface ContentSet extends Iterable<Resource> {
  /** The first of `all()`. */
  get(name: string, filter?: Filter): Resource | undefined;
  /**
   * The variants of a name, those with the fewest tags first. It may be a reference, as Kiln's outputs hold them:
   * `[Package:]name[.tag…][.type]`, such as `textures/floor.texture`.
   */
  all(name: string, filter?: Filter): Resource[];
  /** The resource that has a data file, as sheets, fonts and tile maps name their images. */
  ownerOf(file: string): Resource | undefined;
  /** Puts a resource into its package, and gives the one whose place it took. */
  replace(resource: Resource): Resource | undefined;
  /** Takes a resource out of its package, and gives it. */
  remove(id: ResourceId): Resource | undefined;
}

export interface ProjectEvents {
  /** A resource is new or different, after `update()` or a save. */
  changed: { resource: Resource; previous: Resource | undefined };
  removed: { resource: Resource };
}

export interface Project {
  readonly content: ContentSet;
  readonly version: number;
  /** Whether this version came from the cache, because no server answered. */
  readonly offline: boolean;
  /** The names of this version's packages. */
  readonly packages: string[];
  /** Downloads and unpacks packages, by default all. Those that are loaded already are left as they are. */
  load(packages?: string | string[], options?: LoadOptions): Promise<ContentSet>;
  /** Brings packages into the cache, by default all, without unpacking them. */
  prefetch(packages?: string | string[], options?: DownloadOptions): Promise<void>;
  /** Frees a package's memory. It stays in the cache. */
  unload(name: string): Promise<void>;
  /** Moves every loaded package to the servers' version, or none if that fails. False if there was nothing new. */
  update(options?: LoadOptions): Promise<boolean>;
  /**
   * Brings loaded packages up to what is built now, and reloads resources as they are saved. Called before `load()`,
   * it makes that wait for the former. Gives a function that stops.
   */
  watch(options: WatchOptions): () => void;
  /** Gives a function that removes the listener. */
  on<Name extends keyof ProjectEvents>(name: Name, listener: (event: ProjectEvents[Name]) => void): () => void;
  /** Tells `onWarning`. */
  warn(warning: Error): void;
  /** Stops watching and closes the cache. What is loaded stays usable. */
  close(): void;
}

/** Reads the project's manifest from the first server that answers, or else from the cache. */
export function openProject(options: OpenOptions): Promise<Project>;

/** Deletes a cache, named as in `OpenOptions.cache`. */
export function deleteCache(name: string): Promise<void>;
