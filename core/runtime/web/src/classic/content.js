// content.js's resources, and its sets of them.

/** @import { ManifestEntry } from '../archive.js' */
/** @import { ArchiveView } from './archive_view.js' */

export class Content {
  attributes = {};
  runtimeData = {};
  listIndex = 0;

  /**
   * @param {string} sourcePackage
   * @param {ManifestEntry} metadata
   * @param {ArchiveView | null} archive
   */
  constructor(sourcePackage, metadata, archive) {
    this.name = metadata.name;
    this.type = metadata.type;
    this.tags = metadata.tags;
    this.dataFiles = metadata.data;
    this.sourcePackage = sourcePackage;
    this.archive = archive;
  }

  unload() {
    return Object.assign(this, { attributes: {}, runtimeData: {} });
  }

  destroy() {
    return Object.assign(this.unload(), { tags: [], dataFiles: [], archive: null });
  }
}

export class ContentSet {
  /** @type {Content[]} */
  content = [];
  /** @type {Map<string, Content[]>} */
  #byName = new Map();

  clear() {
    this.content = [];
    this.#byName.clear();
    return this;
  }

  /**
   * Never replaces. Gives the item's index.
   * @param {Content} item
   */
  addContent(item) {
    item.listIndex = this.content.push(item) - 1;
    const named = this.#byName.get(item.name);
    if (named) named.push(item);
    else this.#byName.set(item.name, [item]);
    return item.listIndex;
  }

  /** @param {string} name */
  allContentByName(name) {
    return this.#byName.get(name);
  }

  /**
   * @param {string} name
   * @param {string} [tag]
   */
  contentByName(name, tag) {
    return this.#byName.get(name)?.find((item) => !tag || item.tags.includes(tag));
  }

  /**
   * @param {Content} old
   * @param {Content} item
   */
  replaceContent(old, item) {
    return this.replaceContentAt(this.content.indexOf(old), item);
  }

  /**
   * Adds the item if nothing is at `index`. Gives its index.
   * @param {number} index
   * @param {Content} item
   */
  replaceContentAt(index, item) {
    const old = this.content[index];
    if (!old) return this.addContent(item);
    if (old.name !== item.name || old.type !== item.type)
      throw new Error(`${item.name} (${item.type}) cannot replace ${old.name} (${old.type}).`);
    const named = this.#byName.get(old.name) ?? [];
    named[named.indexOf(old)] = item;
    this.content[index] = item;
    item.listIndex = index;
    return index;
  }

  /**
   * A plain record of the first item of each name. Each `handle` is that item's place among those pushed to `items`.
   * @param {Content[]} [items]
   * @param {string} [tag]
   */
  describeContent(items, tag) {
    return [...this.#byName.keys()].flatMap((name) => this.contentByName(name, tag) ?? []).map((item, handle) => {
      items?.push(item);
      return { name: item.name, type: item.type, tags: item.tags, attributes: item.attributes, handle };
    });
  }
}
