// The sample's game page, with what `kiln publish` makes of the sample.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { openPage } from './support/browser.mjs';
import { builtProgram, checkout, scratchFolder } from './support/paths.mjs';
import { startServer, startSite } from './support/server.mjs';

const project = join(scratchFolder(), 'isle');
cpSync(join(checkout, 'resources/sample'), project, { recursive: true });
execFileSync(builtProgram('kiln'), ['publish', '--silent', '--platform', 'web', '--project', project]);

async function setUp(t) {
  const server = (await startServer(t)).addFolder(join(project, 'publish/isle/dev'));
  const site = (await startSite(t)).addFolder(join(project, 'web'));
  site.files.set('kiln/config.json',
    JSON.stringify({ project: 'isle', contentPort: server.port, controlPort: server.port }));
  const page = await openPage(t, `${site.url}index.html`);
  await page.getByText('Version 1.').waitFor();
  return { server, page };
}

/** Waits until a patch of the game's sea is mostly red, or mostly not. */
function seaTurnsRed(page, isRed) {
  return page.waitForFunction((isRed) => {
    const [red, , blue, alpha] = document.getElementById('game').getContext('2d').getImageData(10, 470, 1, 1).data;
    return alpha === 255 && (red > blue) === isRed;
  }, isRed);
}

test('the game draws its textures, plays its sounds, and swaps a texture on a reload event', async (t) => {
  const { server, page } = await setUp(t);
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.peaks = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.peaks.push(this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)));
      start.call(this);
    };
  });
  await page.getByRole('button', { name: 'Play' }).click();
  await seaTurnsRed(page, false);

  const redPicture = readFileSync(join(project, 'packages/Core.source/textures/roof_tiles.png'));
  server.files.set('targets/Core.web/new.png', redPicture);
  await server.waitForListener();
  server.announce({
    event: 'changed', package: 'Core', platform: 'web', name: 'textures/water', type: 'texture', tags: ['web'],
    data: ['/targets/Core.web/new.png'],
  });
  await page.getByText('Reloaded textures/water.').waitFor();
  await seaTurnsRed(page, true);

  // The fire, and then the first pot, whether it is caught or not.
  await page.waitForFunction(() => window.peaks.length >= 2);
  assert.ok((await page.evaluate(() => window.peaks)).every((peak) => peak > 0.05));
});

test('the game starts again with its content server gone', async (t) => {
  const { server, page } = await setUp(t);
  server.down = true;
  await page.reload();
  await page.getByText('Version 1, offline.').waitFor();
  assert.ok(await page.getByTitle('textures/brick', { exact: true }).isVisible());
});
