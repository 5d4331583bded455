// What `kiln publish` and `kiln rollback` write, as players get it in Chromium.

/* global ContentJS */

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { openPage } from './support/browser.mjs';
import { noise } from './support/packages.mjs';
import { builtProgram, scratchFolder, webRuntime } from './support/paths.mjs';
import { startServer, startSite } from './support/server.mjs';

async function setUp(t) {
  const project = join(scratchFolder(), 'game');
  const source = (name) => join(project, 'packages/Core.source', name);
  const channel = join(project, 'publish/game/dev');
  mkdirSync(source(''), { recursive: true });
  writeFileSync(join(project, 'publish.json'), '{ "patches": 2, "compress": ["zstd", "gzip"] }');
  writeFileSync(source('bulk.txt'), noise(1e6, 1).toString('hex'));
  const site = await startSite(t);
  const server = await startServer(t);
  const page = await openPage(t, site.url);

  /** Runs a command, serves the channel, and gives Core's entry in the latest version. */
  const kiln = (...command) => {
    execFileSync(builtProgram('kiln'), [...command, '--silent', '--project', project]);
    server.addFolder(channel);
    return JSON.parse(readFileSync(join(channel, 'game.manifest'))).latest.packages.generic[0];
  };
  const publish = (text) => {
    writeFileSync(source('a.txt'), text);
    return kiln('publish', '--notes', `Says ${text} ☃`);
  };
  const play = async () => {
    await page.reload();
    return page.evaluate(async (url) => {
      const { openProject } = await import('/kiln/kiln.js');
      const warnings = [];
      const project = await openProject({ name: 'game', servers: [url], onWarning: (w) => warnings.push(w.message) });
      const content = await project.load();
      return [project.version, content.get('a').text(), [...content].length, warnings];
    }, server.url);
  };
  return { server, page, source, kiln, publish, play };
}

test('a player updates through patches, past a skipped version and through a rollback', async (t) => {
  const { server, source, kiln, publish, play } = await setUp(t);
  writeFileSync(source('doomed.txt'), 'soon deleted');
  const first = publish('one');
  assert.deepEqual(await play(), [1, 'one', 3, []]);
  assert.deepEqual(server.takeDownloads(), [`${first.file}.zst`]);

  rmSync(source('doomed.txt'));
  publish('two');
  const third = publish('three');
  const patch = third.patches.find(({ from }) => from === first.file);
  assert.deepEqual(await play(), [3, 'three', 2, []]);
  assert.deepEqual(server.takeDownloads(), [patch.file]);
  assert.ok(patch.size < 2000);

  const back = kiln('rollback', '2');
  assert.deepEqual(await play(), [4, 'two', 2, []]);
  const downloads = server.takeDownloads();
  assert.equal(downloads.length, 1);
  assert.ok(back.patches.some(({ file }) => file === downloads[0]));
});

for (const [encoding, suffix] of [['zstd', '.zst'], ['gzip', '.gz']]) {
  test(`a plain host's ${encoding} copy is fetched and unpacked, or else the package itself`, async (t) => {
    const { server, source, kiln, play } = await setUp(t);
    const publish = (text) => {
      writeFileSync(source('a.txt'), text);
      return kiln('publish', '--compress', encoding, '--patches', '0').file;
    };
    const file = publish('one');
    assert.deepEqual(await play(), [1, 'one', 2, []]);
    assert.deepEqual(server.takeDownloads(), [file + suffix]);

    // Some hosts send such a name with a content encoding.
    const second = publish('two') + suffix;
    const bytes = server.files.get(second);
    server.files.set(second, (response) => response.writeHead(200, { 'Content-Encoding': encoding }).end(bytes));
    assert.deepEqual(await play(), [2, 'two', 2, []]);
    assert.deepEqual(server.takeDownloads(), [second]);

    const third = publish('three');
    server.files.set(third + suffix, server.files.get(third + suffix).subarray(0, 5000));
    const [, text, , warnings] = await play();
    assert.equal(text, 'three');
    assert.match(warnings.join(), /compressed copy of Core failed/);
    assert.deepEqual(server.takeDownloads(), [third + suffix, third]);
  });
}

test('a content.js game reads a manifest with notes, patches and encodings', async (t) => {
  const { server, page, publish } = await setUp(t);
  publish('one');
  assert.deepEqual(Object.keys(publish('two')), ['encodings', 'file', 'name', 'patches', 'size']);
  const script = join(scratchFolder(), 'content.js');
  execFileSync(process.execPath, [join(webRuntime, 'build.js'), script]);
  await page.addScriptTag({ path: script });

  assert.equal(await page.evaluate((url) => new Promise((resolve) => {
    const loader = ContentJS.createLoader({ applicationName: 'game', servers: [url] });
    loader.on('manifest:loaded', () => loader.loadPackage('Core', ContentJS.createContentSet()));
    loader.on('txt', ({ metadata, archive }) =>
      resolve(new TextDecoder().decode(ContentJS.loadBytes(metadata.data[0], archive))));
    loader.on('download:error', ({ error }) => resolve(String(error)));
    setInterval(() => loader.unpackResources(5), 5);
  }), server.url), 'two');
});
