import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const checkout = fileURLToPath(new URL('../../../..', import.meta.url));
export const webRuntime = join(checkout, 'core/runtime/web');
const corpus = process.env.KILN_CORPUS ?? join(checkout, '../shared/corpus');

/** One of the programs that the build makes, such as "kiln". */
export const builtProgram = (name) => join(process.env.KILN_BIN ?? join(checkout, 'build/dev/bin'), name);

export const findOnPath = (name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)).find((path) => existsSync(path));

/** A path relative to the corpus. Without the corpus it gives nothing and skips the test, or fails it with CI=true. */
export function corpusPath(t, relative) {
  if (existsSync(corpus)) return join(corpus, relative);
  assert.notEqual(process.env.CI, 'true', 'The corpus is missing. Set KILN_CORPUS.');
  t.skip('The corpus is missing. Set KILN_CORPUS.');
  return undefined;
}

/** A folder that goes when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'kiln-web-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
