// Loaded ahead of a content.js processor. It adds the modules in use to each result, so that editing
// one of them makes that result stale.
'use strict';

const fs = require('node:fs');
const { fileURLToPath } = require('node:url');

/** @type {Set<string>} */
const modules = new Set();
let usesImport = false;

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
  const send = process.send.bind(process);
  /** @type {(message: any, ...rest: any[]) => boolean} */
  process.send = (message, ...rest) =>
    send(message?.type === 3 ? { ...message, modules: loadedModules() } : message, ...rest);
}
