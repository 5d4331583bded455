// The ContentJS global of the classic script.

import { fileWithExtension, loadBytes, loadCanvas, loadObject } from './archive_view.js';
import { Content, ContentSet } from './content.js';
import { ContentLoader } from './content_loader.js';
import { ClientCommand, ContentServer, ServerCommand } from './content_server.js';
import { Emitter } from './emitter.js';

const fileReaders = { fileWithExtension, loadBytes, loadCanvas, loadObject };

/**
 * content.js's constructors work without `new`.
 * @template {Function} Class
 * @param {Class} constructor
 */
function callable(constructor) {
  return new Proxy(constructor, { apply: (target, _, args) => Reflect.construct(target, args) });
}

/**
 * `background` is accepted and has no effect, as downloads never block the page.
 * @param {{applicationName?: string, platformName?: string, version?: string, servers?: string[],
 *   background?: boolean, scriptPath?: string}} [options]
 */
function createLoader(options = {}) {
  const loader = new ContentLoader();
  loader.applicationName = options.applicationName ?? loader.applicationName;
  loader.platformName = options.platformName ?? loader.platformName;
  loader.version = options.version ?? loader.version;
  ContentJS.scriptPath = options.scriptPath ?? '';
  for (const url of options.servers ?? []) loader.addServer(url);
  return loader.openCache(loader.applicationName);
}

export const ContentJS = {
  ...fileReaders,
  createLoader,
  createContentSet: () => new ContentSet(),
  scriptPath: '',
  ClientCommand,
  ServerCommand,
  Content: callable(Object.assign(Content, fileReaders)),
  ContentLoader: callable(ContentLoader),
  ContentServer: callable(ContentServer),
  ContentSet: callable(ContentSet),
  Emitter: callable(Emitter),
};
