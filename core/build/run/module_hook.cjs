// Loaded ahead of a content.js processor. It adds the modules in use to each result, so that editing
// one of them, or pointing a link at another, makes that result stale.
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { fileURLToPath } = require('node:url');

/** @type {Set<string>} */
const modules = new Set();
let usesImport = false;
/** Links through which a module may have been found, with where each led when it was first seen. @type {Map<string, string>} */
const links = new Map();
/** @type {Set<string>} */
const searched = new Set();
/** @type {Set<string>} */
const usedLinks = new Set();
/** Each module, and the paths that lead to it. @type {Map<string, string[]>} */
const routes = new Map();

/** @param {string} file */
function realPath(file) {
  try {
    return fs.realpathSync.native(file);
  } catch {
    return '';
  }
}

/** @param {string} folder */
function findLinks(folder) {
  if (searched.has(folder)) return;
  searched.add(folder);
  try {
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      const file = path.join(folder, entry.name);
      if (entry.isSymbolicLink()) links.set(file, realPath(file));
      if (entry.name.startsWith('@')) findLinks(file);
    }
  } catch {
    // Node finds no module there either.
  }
}

/** Looks where a module in this folder would look for others. @param {string} folder */
function searchFrom(folder) {
  findLinks(folder);
  for (let above = folder, below = ''; above !== below; below = above, above = path.dirname(above)) {
    const store = path.join(above, 'node_modules');
    if (!searched.has(store) && ![store, ''].includes(realPath(store))) links.set(store, realPath(store));
    findLinks(store);
  }
}

/** The package.json that says how a module is found and read. @param {string} file @returns {string[]} */
function manifestOf(file) {
  const folder = path.dirname(file);
  if (folder === file) return [];
  const manifest = path.join(folder, 'package.json');
  return fs.existsSync(manifest) ? [manifest] : manifestOf(folder);
}

/** Node names a module by its real path, which stays the same when a link is pointed elsewhere.
 * @param {string[]} files */
function describe(files) {
  const fresh = files.filter((file) => !routes.has(file));
  for (const file of fresh) searchFrom(path.dirname(file));
  for (const file of fresh) {
    routes.set(file, [file, ...manifestOf(file)].flatMap((real) => {
      const leading = [...links].filter(([, to]) => to && (real + path.sep).startsWith(to + path.sep));
      for (const [link] of leading) usedLinks.add(link);
      return [real, ...leading.map(([link, to]) => link + real.slice(to.length))];
    }));
  }
  return {
    modules: [...new Set([...routes.values()].flat())],
    isRelinked: [...usedLinks].some((link) => realPath(link) !== links.get(link)),
  };
}

/** ES modules are in no public cache, but the inspector lists every script. */
function addImportedModules() {
  const session = new (require('node:inspector').Session)();
  session.connect();
  session.on('Debugger.scriptParsed', ({ params }) => {
    if (params.url.startsWith('file:')) modules.add(fileURLToPath(params.url));
  });
  session.post('Debugger.enable');
  session.disconnect();
}

/** @returns {string[]} */
function loadedModules() {
  for (const file of Object.keys(require.cache)) {
    if (modules.has(file) || file === __filename) continue;
    modules.add(file);
    usesImport ||= fs.existsSync(file) && /\bimport\s*\(/.test(fs.readFileSync(file, 'latin1'));
  }
  if (usesImport || !process.mainModule) addImportedModules();
  return [...modules].filter((file) => file !== __filename);
}

// Processes that the processor forks must not load this file again.
process.execArgv.splice(process.execArgv.indexOf('--require'), 2);

if (process.send) {
  searchFrom(path.dirname(realPath(process.argv[1]) || process.argv[1]));
  const send = process.send.bind(process);
  /** @type {(message: any, ...rest: any[]) => boolean} */
  process.send = (message, ...rest) =>
    send(message?.type === 3 ? { ...message, ...describe(loadedModules()) } : message, ...rest);
}
