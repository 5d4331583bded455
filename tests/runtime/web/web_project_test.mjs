// The promise API, in Chromium.

/* global project, warnings, events */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { cachedFiles, insecureHost, openPage } from './support/browser.mjs';
import { digestOf, noise, publish } from './support/packages.mjs';
import { corpusPath } from './support/paths.mjs';
import { startServer, startSite } from './support/server.mjs';

/** A page, and on another origin the server of its content. */
async function setUp(t, host = '127.0.0.1') {
  const site = await startSite(t);
  const server = await startServer(t);
  const page = await openPage(t, `http://${host}:${site.port}/`);

  /** Starts the game in a fresh page, which then has the globals `project`, `warnings` and `events`. */
  const play = async (options = {}, packages = undefined) => {
    await page.reload();
    return page.evaluate(async ([options, packages]) => {
      const { openProject } = await import('/kiln/kiln.js');
      Object.assign(window, { warnings: [], events: [] });
      window.project = await openProject({ name: 'game', ...options, onWarning: (w) => warnings.push(w.message) });
      project.on('changed', ({ resource, previous }) =>
        events.push(`${resource.name}: ${previous?.text()} > ${resource.text()}`));
      project.on('removed', ({ resource }) => events.push(`${resource.name} removed`));
      const content = await project.load(packages);
      return { version: project.version, offline: project.offline, text: content.get('a')?.text(), warnings };
    }, [{ servers: [server.url], ...options }, packages]);
  };
  return { server, page, play };
}

const started = (version, text, offline = false) => ({ version, offline, text, warnings: [] });

test('content is found by name, tag, type and package, and later packages replace earlier ones', async (t) => {
  const { server, page, play } = await setUp(t);
  publish(server, {
    // The larger package arrives last, and must still lie underneath.
    Core: { 'a.txt': 'core', 'hi.en.txt': 'hello', 'hi.fr.txt': 'salut', 'hi.fr.sound': 'ding', 'b.x': noise(4e6, 1) },
    Mod: { 'a.generic.txt': 'mod', 'constructor.json': '{"é":1}' },
  });
  assert.deepEqual(await play(), started(1, 'mod'));

  assert.deepEqual(await page.evaluate(async () => {
    const { Resource } = await import('/kiln/kiln.js');
    const { content } = project;
    const found = [content.get('hi'), content.get('hi', 'fr'), content.get('hi', { type: 'sound' }),
      content.get('hi', 'de'), content.get('a', { package: 'Core' })].map((resource) => resource?.text());
    const json = content.get('constructor').json('.bin');
    const replaced = content.replace(new Resource(content.get('hi'), [['x', new TextEncoder().encode('howdy')]]));
    await project.unload('Mod');
    return [found, json, replaced.text(), content.get('hi').text(), content.get('a').text(), [...content].length];
  }), [['hello', 'salut', 'ding', undefined, 'core'], { é: 1 }, 'hello', 'howdy', 'core', 5]);

  await assert.rejects(play({ platform: 'ps3' }), /no platform "ps3". It has: generic/);
  await assert.rejects(play({ version: 7 }), /no version "v7"/);
  await assert.rejects(play({}, 'core'), /no package "core". There are: Core, Mod/);
});

test("content is found by the references that Kiln's outputs hold", async (t) => {
  const { server, page, play } = await setUp(t);
  publish(server, {
    Core: { 'art/floor.sound': 'step', 'art/floor.texture': 'plain', 'art/floor.hd.texture': 'fine', 'é.txt': 'e' },
    Mod: { 'art/floor.texture': 'mod' },
  });
  await play();
  const expected = {
    'art/floor.texture': 'mod', 'Core:art/floor.texture': 'plain', 'art/floor.hd': 'fine', 'art/floor.HD.texture': 'fine',
    ' art\\floor.WAV ': 'step', 'Core:art/floor.png': 'plain', 'e\u0301': 'e',
    'art/floor.model': null, 'art/floor.texture.hd': null, 'Mod:art/floor.sound': null, 'Other:art/floor': null,
  };
  assert.deepEqual(await page.evaluate((references) => Object.fromEntries(references.map((reference) =>
    [reference, project.content.get(reference)?.text() ?? null])), Object.keys(expected)), expected);
});

test('offline, each channel starts its own content, also after its mirrors change', async (t) => {
  const { server: live, play } = await setUp(t);
  const [beta, mirror, unseen] = await Promise.all([0, 1, 2].map(() => startServer(t)));
  publish(live, { Core: { 'a.txt': 'live' } });
  publish(beta, { Core: { 'a.txt': 'beta' } });
  await play();
  await play({ servers: [beta.url] });
  await play({ cache: 'named' });
  for (const server of [live, beta, mirror, unseen]) server.down = true;

  assert.deepEqual(await play(), started(1, 'live', true));
  assert.deepEqual(await play({ servers: [beta.url] }), started(1, 'beta', true));
  assert.deepEqual(await play({ servers: [mirror.url, live.url.slice(0, -1)] }), started(1, 'live', true));
  await assert.rejects(play({ servers: [unseen.url] }), /Cannot download game.manifest/);
  assert.deepEqual(await play({ servers: [unseen.url], cache: 'named' }), started(1, 'live', true));
});

test('it starts offline, picks up a new version online, and evicts the old one', async (t) => {
  const { server, page, play } = await setUp(t);
  const first = publish(server, { Core: { 'a.txt': 'one' }, Levels: { 'b.txt': 'same' } });
  assert.deepEqual(await play(), started(1, 'one'));
  assert.equal(server.takeDownloads().length, 2);

  const second = publish(server, { Core: { 'a.txt': 'two' }, Levels: { 'b.txt': 'same' } });
  server.down = true;
  assert.deepEqual(await play(), started(1, 'one', true));
  await assert.rejects(play({ cache: false }), /Cannot download game.manifest/);

  server.down = false;
  assert.deepEqual(await play(), started(2, 'two'));
  assert.deepEqual(server.takeDownloads(), [second.Core.file]);
  assert.deepEqual(await cachedFiles(page, 'game'), [second.Core.file, first.Levels.file].sort());

  assert.deepEqual(await play({ version: 1 }), started(1, 'one'));
  assert.deepEqual(await play({ version: 'v2' }), started(2, 'two'));
  assert.equal((await cachedFiles(page, 'game')).length, 3);
});

test('an update that was only half downloaded leaves the old version playable offline', async (t) => {
  const { server, play } = await setUp(t);
  publish(server, { Core: { 'a.txt': 'one' }, Levels: { 'b.txt': 'one' } });
  await play();
  publish(server, { Core: { 'a.txt': 'two' }, Levels: { 'b.txt': 'two' } });
  assert.deepEqual(await play({}, 'Core'), started(2, 'two'));

  server.down = true;
  assert.deepEqual(await play(), started(1, 'one', true));
});

test('update() swaps every package or none, and tells what changed', async (t) => {
  const { server, page, play } = await setUp(t);
  publish(server, { Core: { 'a.txt': 'one', 'gone.txt': '', 'same.txt': '=' }, Levels: { 'b.txt': 'one' } });
  await play();
  assert.equal(await page.evaluate(() => project.update()), false);

  const { Levels } = publish(server, { Core: { 'a.txt': 'two', 'same.txt': '=' }, Levels: { 'b.txt': 'two' } });
  const levels = server.files.get(Levels.file);
  server.files.delete(Levels.file);
  await assert.rejects(page.evaluate(() => project.update()), /HTTP status 404/);
  assert.deepEqual(await page.evaluate(() => [project.version, project.content.get('a').text()]), [1, 'one']);

  server.files.set(Levels.file, levels);
  assert.deepEqual(await page.evaluate(async () => [await project.update(), project.version, events]),
    [true, 2, ['a: one > two', 'gone removed', 'b: one > two']]);
});

test('the next server is tried after a drop, a stall, a login page or wrong bytes', async (t) => {
  const { server, play } = await setUp(t);
  const { Core } = publish(server, { Core: { 'a.txt': 'right' } });
  const [dropping, stalling, portal, lying] = await Promise.all([0, 1, 2, 3].map(() => startServer(t)));
  dropping.down = true;
  stalling.files.set(Core.file, (response) => response.write('a start, and no more'));
  portal.files.set('game.manifest', '<html>Please log in');
  lying.files.set('game.manifest', server.files.get('game.manifest'));
  lying.files.set(Core.file, Buffer.from(server.files.get(Core.file).toString().replace('right', 'wrong')));

  const servers = [dropping, stalling, portal, lying].map(({ url }) => url);
  await assert.rejects(play({ servers, timeout: 2000 }), /SHA-256 is wrong.*Failed to fetch.*No answer.*404/);
  stalling.down = true;
  assert.deepEqual(await play({ servers: [...servers, server.url.slice(0, -1)] }), started(1, 'right'));
});

test('progress rises to the total, also through a content encoding, and a load can be cancelled', async (t) => {
  const { server, page, play } = await setUp(t);
  const { Zipped } = publish(server, { Plain: { 'a.bin': noise(3e6, 1) }, Zipped: { 'b.bin': Buffer.alloc(3e6) } });
  const zipped = gzipSync(server.files.get(Zipped.file));
  server.files.set(Zipped.file, (response) => response.setHeader('Content-Encoding', 'gzip').end(zipped));
  await play({}, []);

  await assert.rejects(page.evaluate(() => {
    const controller = new AbortController();
    return project.load('Plain', { signal: controller.signal, onProgress: () => controller.abort(new Error('stop')) });
  }), /stop/);
  for (const name of ['Plain', 'Zipped']) {
    const reports = await page.evaluate(async (name) => {
      const reports = [];
      await project.load(name, { onProgress: (progress) => reports.push(progress) });
      return reports;
    }, name);
    assert.ok(reports.every(({ loaded }, i) => i === 0 || loaded >= reports[i - 1].loaded));
    assert.ok(reports.every(({ loaded, total }) => total === 0 || loaded <= total));
    assert.equal(reports.at(-1).total, reports.at(-1).loaded);
    assert.ok(reports.at(-1).total > 3e6);
  }
});

test('a patch replaces the download, and a bad one falls back to it', async (t) => {
  const { server, play } = await setUp(t);
  const version = (text, options) => publish(server, { Core: { 'a.txt': text, 'b.bin': noise(1e6, 1) } }, options).Core;
  version('one');
  await play();
  server.takeDownloads();

  const second = version('two', { withPatches: true });
  assert.deepEqual(await play(), started(2, 'two'));
  assert.deepEqual(server.takeDownloads(), [second.patches[0].file]);

  // Well formed, and for a package of the same size, so that only the digest can tell.
  const third = version('six', { withPatches: true });
  server.files.set(third.patches[0].file, server.files.get(second.patches[0].file));
  const { text, warnings } = await play();
  assert.equal(text, 'six');
  assert.match(warnings.join(), /patch for Core failed.*SHA-256 is wrong/);
  assert.deepEqual(server.takeDownloads(), [third.patches[0].file, third.file]);
});

test('a full quota is only a warning', async (t) => {
  const { server, page, play } = await setUp(t);
  const { Core } = publish(server, { Core: { 'a.txt': 'small' }, Huge: { 'b.bin': noise(3e6, 1) } });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin, quotaSize: 1e6 });
  assert.match((await play()).warnings.join(), /cache failed.*QuotaExceededError/);
  assert.equal(await page.evaluate(() => project.content.get('b').bytes().length), 3e6);
  assert.deepEqual(await cachedFiles(page, 'game'), [Core.file]);

  server.down = true;
  assert.equal((await play({}, 'Core')).text, 'small');
});

test('a damaged cache and a missing IndexedDB are only warnings', async (t) => {
  const { server, page, play } = await setUp(t);
  const { Core } = publish(server, { Core: { 'a.txt': 'small' } });
  await play();
  await page.evaluate((file) => new Promise((resolve, reject) => {
    indexedDB.open('kiln:game').onsuccess = ({ target }) => {
      const transaction = target.result.transaction('files', 'readwrite');
      transaction.objectStore('files').put(new ArrayBuffer(9), file);
      Object.assign(transaction, { oncomplete: resolve, onabort: reject });
    };
  }), Core.file);
  assert.match((await play({}, 'Core')).warnings.join(), /cached copy of Core is damaged/);
  assert.deepEqual(await play({}, 'Core'), started(1, 'small'));

  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  const { text, warnings } = await play();
  assert.deepEqual([text, warnings.length], ['small', 1]);
});

test('digests are checked on a plain-HTTP page, which has no crypto.subtle', async (t) => {
  const { server, page, play } = await setUp(t, insecureHost);
  const servers = [`http://${insecureHost}:${server.port}`];
  const { Core } = publish(server, { Core: { 'a.txt': 'one' } });
  assert.equal(await page.evaluate(() => crypto.subtle), undefined);
  assert.deepEqual(await play({ servers }), started(1, 'one'));

  server.files.get(Core.file)[1536] ^= 1;
  await assert.rejects(play({ servers, cache: false }), /SHA-256 is wrong/);
});

test('saved resources are reloaded, also those saved while disconnected or not yet loaded', async (t) => {
  const { server, page, play } = await setUp(t);
  publish(server, { Core: { 'a.txt': 'one', 'b.txt': 'b' }, Levels: { 'c.txt': 'old' } });
  const notice = (name, fields) =>
    ({ event: 'changed', package: 'Core', platform: 'generic', name, type: 'txt', tags: [], ...fields });
  const save = (name, text, fields) => {
    server.files.set(`targets/Core.generic/${text}.bin`, text);
    server.announce(notice(name, { data: [`/targets/Core.generic/${text}.bin`], ...fields }));
  };
  const eventsReach = (count) => page.waitForFunction((count) => events.length >= count, count);
  await play({}, 'Core');
  await page.evaluate((url) => void project.watch({ events: url }), `${server.url}events`);
  await server.waitForListener();

  save('a', 'other', { platform: 'android' });
  save('c', 'new', { package: 'Levels' });
  server.announce(notice('b', { data: ['/targets/missing.bin'] }));
  save('a', 'two');
  await eventsReach(1);
  server.dropListeners();
  server.announce(notice('b', { event: 'removed' }));
  await eventsReach(2);
  await page.evaluate(() => project.load('Levels').then(() => {}));
  await eventsReach(3);

  assert.deepEqual(await page.evaluate(() => [events, [...project.content].map((found) => found.text()), warnings]),
    [['a: one > two', 'b removed', 'c: old > new'], ['two', 'new'], ['Cannot reload b. HTTP status 404']]);
});

test('a manifest of 100,000 resources unpacks while the page keeps running', async (t) => {
  const { server, page, play } = await setUp(t);
  publish(server, { Core: Object.fromEntries(Array.from({ length: 100_000 }, (_, i) => [`rock${i}.txt`, ''])) });
  await play({ cache: false }, []);

  const { count, turns, last } = await page.evaluate(async () => {
    let count = 0;
    const countsSeen = new Set();
    const timer = setInterval(() => countsSeen.add(count));
    await project.load('Core', { budget: 1, onResource: () => ++count });
    clearInterval(timer);
    return { count, turns: countsSeen.size, last: project.content.get('rock99999').type };
  });
  assert.deepEqual([count, last], [100_000, 'txt']);
  assert.ok(turns > 3, `the page ran ${turns} times`);
});

test('it reads what content.js published', async (t) => {
  const folder = corpusPath(t, '../contentjs-project');
  if (!folder) return;
  const { server, page, play } = await setUp(t);
  server.addFolder(join(folder, 'published-by-contentjs'));
  const expected = JSON.parse(readFileSync(join(folder, 'expected.json')));

  for (const platform of ['console', 'generic', 'handheld']) {
    await play({ name: 'golden', platform });
    const loaded = await page.evaluate(() => [...project.content].map(({ name, type, tags, files }) =>
      ({ name, type, tags, data: [...files].map(([file, bytes]) => [file.split('.')[1], [...bytes]]) })));
    for (const resource of loaded)
      resource.data = Object.fromEntries(resource.data.map(([key, bytes]) => [key, digestOf(Buffer.from(bytes))]));

    // content.js loses the English greeting.
    const wanted = [...expected[`Core.${platform}`], ...expected[`Levels.${platform}`]]
      .filter(({ name, tags }) => name !== 'strings/greeting' || tags[0] !== 'en');
    assert.deepEqual(new Set(loaded), new Set(wanted));
  }
});
