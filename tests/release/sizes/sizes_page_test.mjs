import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { openPage } from '../../runtime/web/support/browser.mjs';
import { builtProgram, scratchFolder } from '../../runtime/web/support/paths.mjs';

const root = scratchFolder();
const kiln = (...options) => execFileSync(builtProgram('kiln'), [...options, '--silent'], { cwd: root });
function write(path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

// Its slash makes a folder, so the name as a whole holds a closing tag.
const markup = `</script><img src=x onerror="document.title='ran'"><!--$data$`;
const project = 'R&amp;D $script$';
write('platform.json', '["ps3"]');
write('publish.json', JSON.stringify({ name: project }));
write('packages/Core.source/story/long.txt', 'a'.repeat(4000));
write('packages/Core.source/story/short.txt', 'b'.repeat(2000));
write('packages/Core.source/story/short.ps3.txt', 'c'.repeat(500));
write('packages/Core.source/gone.txt', 'g'.repeat(100));
write('packages/Levels.source/copy.json', 'b'.repeat(2000));
kiln('publish');
rmSync(join(root, 'packages/Core.source/gone.txt'));
write('packages/Core.source/story/long.txt', 'a'.repeat(6000));
write(`packages/Core.source/${markup}.txt`, 'm'.repeat(3000));
write('publish.json', JSON.stringify({ name: project, budgets: { Core: '10 kB', Levels: '1 MB' } }));
kiln('build');
kiln('sizes', '--output', 'sizes.html');
const url = pathToFileURL(join(root, 'sizes.html')).href;

const rowsOf = (page) => page.$$eval('#rows tr', (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join('|')));
const tileOf = (page, path) => page.locator(`.tile[title^="${path}"]`);

test('names stay text, and the page loads nothing', async (t) => {
  const page = await openPage(t, 'about:blank');
  const [requests, complaints] = [[], []];
  page.on('request', (request) => requests.push(request.url()));
  page.on('console', (message) => complaints.push(message.text()));
  await page.goto(url);

  await page.fill('#filter', 'onerror');
  assert.deepEqual(await rowsOf(page), [`Core:${markup}new|3.0 kB|+3.0 kB`]);
  assert.equal(await page.title(), `What ${project} weighs`);
  assert.equal(await page.textContent('h1'), `What ${project} weighs`);
  assert.equal(await page.locator('img').count(), 0);
  assert.deepEqual(requests, [url]);
  assert.deepEqual(complaints, []);
});

test('tiles are as large as their resources, and zoom', async (t) => {
  const page = await openPage(t, url);
  await tileOf(page, 'Core:story/long').click();
  assert.equal(await page.textContent('#trail'), `${project}›Core›story`);
  assert.deepEqual(await rowsOf(page), ['long|6.0 kB|+2.0 kB', 'short|2.0 kB|']);
  const [long, short] = await Promise.all(['long', 'short'].map((name) => tileOf(page, `Core:story/${name}`).boundingBox()));
  assert.ok(Math.abs(long.width * long.height / (short.width * short.height) - 3) < 0.1);

  await page.getByRole('button', { name: 'ps3' }).click();
  await page.getByRole('button', { name: 'By type' }).click();
  assert.deepEqual((await rowsOf(page)).filter((row) => row.includes('›')), ['txt ›|9.5 kB|+4.9 kB', 'json ›|2.0 kB|']);
});

test('budgets, growth, duplicates and unused resources show', async (t) => {
  const page = await openPage(t, url);
  assert.match(await page.textContent('#packages .over'), /^Core.*over its budget of 10\.0 kB$/);
  await page.getByRole('button', { name: 'Growth' }).click();
  assert.deepEqual((await rowsOf(page)).slice(1), ['Core:story/long|6.0 kB|+2.0 kB', 'Core:goneremoved|0 B|−100 B']);
  await page.getByRole('button', { name: 'Duplicates' }).click();
  assert.deepEqual(await rowsOf(page), ['2 copies, 2.0 kB to save|4.0 kB|', 'Core:story/short|2.0 kB|', 'Levels:copy|2.0 kB|']);
  await page.getByRole('button', { name: 'Unused' }).click();
  assert.equal((await rowsOf(page)).length, 4);
});

test('copies say what holds them', async (t) => {
  write('packages/Levels.source/dot.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect width="4" height="4"/></svg>');
  write('packages/Levels.source/ui.atlas', 'dot.svg');
  kiln('build');
  kiln('sizes', '--output', 'copies.html');
  const page = await openPage(t, pathToFileURL(join(root, 'copies.html')).href);
  await page.getByRole('button', { name: 'Copies' }).click();
  assert.deepEqual((await rowsOf(page)).map((row) => row.split('|')[0]), ['Levels:dotalso in ui.atlas']);
});
