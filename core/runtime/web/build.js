// Joins the modules behind the ContentJS API into one classic script: node build.js [OUTPUT]
//
// It knows only the forms that src/ uses: named imports, and `export` in front of a declaration.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const folder = dirname(fileURLToPath(import.meta.url));
const entry = 'classic/content_js.js';

/**
 * Adds a module to `scripts`, after those that it imports.
 * @param {string} path
 * @param {Map<string, string>} scripts
 */
function addModule(path, scripts) {
  if (scripts.has(path)) return;
  /** @type {string[]} */
  const exported = [];
  const body = readFileSync(join(folder, 'src', path), 'utf8')
    .replace(/^import (\{[^}]*\}) from '(.+)';/gm, (_, names, relative) => {
      const imported = posix.join(posix.dirname(path), relative);
      addModule(imported, scripts);
      return `const ${names} = modules['${imported}'];`;
    })
    .replace(/^export ((?:async function|function\*?|class|const) (\w+))/gm, (_, declaration, name) => {
      exported.push(name);
      return declaration;
    });
  scripts.set(path, `modules['${path}'] = (() => {\n${body}\nreturn { ${exported.join(', ')} };\n})();\n`);
}

/** @type {Map<string, string>} */
const scripts = new Map();
addModule(entry, scripts);

const output = process.argv[2] ?? join(folder, 'dist', 'content.js');
mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, `// Kiln's web runtime, with the API of content.js. Made by build.js.
var ContentJS = (() => {
'use strict';
const modules = {};
${[...scripts.values()].join('\n')}
return modules['${entry}'].ContentJS;
})();
`);
