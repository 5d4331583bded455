// A game in Chromium updates from a destination that separate checkouts deploy to.

import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { on } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { openPage } from './support/browser.mjs';
import { noise } from './support/packages.mjs';
import { builtProgram, scratchFolder } from './support/paths.mjs';
import { startSite } from './support/server.mjs';

/** Serves a folder through rclone until the test ends, and gives its address. */
async function serveWebDav(t, folder, env) {
  const server = spawn('rclone', ['serve', 'webdav', '--addr=127.0.0.1:0', '--dir-cache-time=0s', folder], { env });
  t.after(() => server.kill());
  let said = '';
  for await (const [text] of on(server.stderr, 'data', { close: ['end'] })) {
    const address = (said += text).match(/http:\/\/127\.0\.0\.1:\d+\//);
    if (address) return address[0];
  }
  return assert.fail(said);
}

for (const kind of ['folder', 'WebDAV server']) {
  test(`a player updates from a ${kind} through a fresh checkout's patch`, async (t) => {
    const files = scratchFolder();
    writeFileSync(join(files, 'index.html'), '');
    const env = { ...process.env, RCLONE_CONFIG: join(scratchFolder(), 'rclone.conf') };
    writeFileSync(env.RCLONE_CONFIG, '');
    const url = await serveWebDav(t, files, env);
    writeFileSync(env.RCLONE_CONFIG, `[cdn]\ntype = webdav\nurl = ${url}\n`);
    const destinations = { dev: kind === 'folder' ? join(files, 'dev') : 'cdn:dev' };
    const deployFromFreshCheckout = (text) => {
      const project = join(scratchFolder(), text);
      mkdirSync(join(project, 'packages/Core.source'), { recursive: true });
      writeFileSync(join(project, 'publish.json'), JSON.stringify({ name: 'game', patches: 1, destinations }));
      writeFileSync(join(project, 'packages/Core.source/bulk.txt'), noise(2e5, 1));
      writeFileSync(join(project, 'packages/Core.source/a.txt'), text);
      return promisify(execFile)(builtProgram('kiln'), ['publish', '--deploy', '--silent', '--project', project], { env });
    };
    // The game's own page lies beside the channel, so that both have one origin.
    const site = await startSite(t);
    for (const [path, bytes] of site.files) {
      mkdirSync(join(files, path, '..'), { recursive: true });
      writeFileSync(join(files, path || 'index.html'), bytes);
    }
    const page = await openPage(t, `${url}index.html`);
    const downloads = [];
    page.context().on('request', (request) => downloads.push(...request.url().match(/\.(package|patch)$/g) ?? []));
    const play = async () => {
      await page.reload();
      const played = await page.evaluate(async (server) => {
        const { openProject } = await import('/kiln/kiln.js');
        const project = await openProject({ name: 'game', servers: [server] });
        return [project.version, (await project.load()).get('a').text()];
      }, `${url}dev/`);
      return [...played, ...downloads.splice(0)];
    };

    await deployFromFreshCheckout('one');
    assert.deepEqual(await play(), [1, 'one', '.package']);
    await deployFromFreshCheckout('two');
    assert.deepEqual(await play(), [2, 'two', '.patch']);
  });
}
