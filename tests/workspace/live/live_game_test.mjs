// The sample's game in Chromium, against the real `kiln serve`.

import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { openPage } from '../../runtime/web/support/browser.mjs';
import { Project, freePorts, serve, startServing } from './support/live.mjs';

/** Waits until a patch of the game's sea is mostly red, or mostly not. */
function seaTurnsRed(page, isRed) {
  return page.waitForFunction((isRed) => {
    const [red, , blue, alpha] = document.getElementById('game').getContext('2d').getImageData(10, 470, 1, 1).data;
    return alpha === 255 && (red > blue) === isRed;
  }, isRed);
}

async function play(page) {
  await page.getByRole('button', { name: 'Play' }).click();
}

test('the sample loads, swaps a saved texture, sees a new version, and starts offline', async (t) => {
  const project = new Project({}, {}, 'isle');
  rmSync(project.root, { recursive: true });
  assert.equal(project.kiln('init', '--sample').status, 0);
  const kiln = await startServing(t, project, [...freePorts, '--platform', 'web', '-C']);
  await kiln.says(/Published version 1/);
  const page = await openPage(t, kiln.web);
  await page.getByText('Version 1.').waitFor();
  await play(page);
  await seaTurnsRed(page, false);

  const sea = readFileSync(project.source('textures/water.web.png'));
  project.write('textures/water.web.png', readFileSync(project.source('textures/roof_tiles.png')));
  await page.getByText('Reloaded textures/water.').waitFor();
  await seaTurnsRed(page, true);

  // The edit is not published yet, and still outlasts the page.
  await page.reload();
  await play(page);
  await seaTurnsRed(page, true);

  const result = await page.evaluate(async (control) => {
    const address = await (await fetch(`${control}/rebuild`, { method: 'POST' })).text();
    return (await fetch(control + address)).json();
  }, kiln.control);
  assert.deepEqual([result.success, result.version], [true, 2]);
  await page.reload();
  await page.getByText('Version 2.').waitFor();
  await play(page);
  await seaTurnsRed(page, true);

  // The browser finds a restarted server by itself, and hears of what was saved in between.
  await kiln.stop();
  project.write('textures/water.web.png', sea);
  await serve(t, project, ['--platform', 'web']);
  await page.getByText('Reloaded textures/water.').waitFor();

  await page.route((url) => url.origin !== kiln.web, (route) => route.abort('internetdisconnected'));
  await page.reload();
  await page.getByText('Version 2, offline.').waitFor();
  await play(page);
  await seaTurnsRed(page, true);
});

test('a game that starts, or finds the server again, has what is built now', async (t) => {
  const project = new Project({ 'a.txt': 'published', 'gone.txt': '', 'same.txt': '=' }, { 'web/index.html': '' }, 'game');
  assert.equal(project.kiln('publish').status, 0);
  project.write('a.txt', 'built');
  project.write('new.txt', 'new');
  rmSync(project.source('gone.txt'));
  project.kiln('build');
  const kiln = await serve(t, project, [...freePorts, '-C']);
  const page = await openPage(t, kiln.web);
  assert.deepEqual(await page.evaluate(async ([content, control]) => {
    const project = await (await import('/kiln/kiln.js')).openProject({ name: 'game', servers: [content] });
    const changed = [];
    project.on('changed', ({ resource }) => changed.push(resource.name));
    project.watch({ events: `${control}/events` });
    window.content = await project.load();
    return [[...window.content].map((resource) => resource.text()).sort(), changed];
  }, [kiln.content, kiln.control]), [['=', 'built', 'new'], ['a', 'new']]);

  // The next server builds nothing, and so has no event for this.
  await kiln.stop();
  project.write('a.txt', 'published');
  project.kiln('build');
  await serve(t, project, []);
  await page.waitForFunction(() => window.content.get('a').text() === 'published');
});

test('a page from another origin cannot start a build', async (t) => {
  const kiln = await serve(t, new Project());
  const other = await serve(t, new Project({}, { 'web/page.html': '<!doctype html><title>Other</title>' }));
  const page = await openPage(t, `${other.web}/page.html`);
  const status = await page.evaluate(async (url) => (await fetch(url, { method: 'POST' })).status, `${kiln.control}/rebuild`);
  assert.equal(status, 403);
});
