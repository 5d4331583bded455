// The classic script, driven as a game written for content.js drives it, and the npm package.

/* global ContentJS */

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { openPage } from './support/browser.mjs';
import { publish } from './support/packages.mjs';
import { corpusPath, findOnPath, scratchFolder, webRuntime } from './support/paths.mjs';
import { startServer } from './support/server.mjs';

const script = join(scratchFolder(), 'content.js');
execFileSync(process.execPath, [join(webRuntime, 'build.js'), script]);

async function setUp(t) {
  const site = await startServer(t);
  site.files.set('', '<!doctype html><script src="content.js"></script>').set('content.js', readFileSync(script));
  const server = await startServer(t);
  const page = await openPage(t, site.url);

  /** Loads a group into the global `set`, and gives the events up to the one that ends it. */
  const loadGroup = (options, packages) => page.evaluate(([options, packages]) => new Promise((resolve) => {
    const log = [];
    const loader = window.loader = ContentJS.createLoader(options);
    const set = window.set = ContentJS.createContentSet();
    const end = (line) => resolve([...log, line]);
    loader.on('manifest:loaded', (event) => {
      log.push(`version ${event.version.version}: ${event.packages.map(({ name }) => name)}`);
      event.loader.loadPackageGroup('all', set, packages);
    });
    loader.on('download:progress', ({ packageName, progress }) => window[`${packageName}Progress`] = progress);
    loader.on('txt', ({ content, metadata, archive, context, packageName }) => {
      const bytes = ContentJS.loadBytes(ContentJS.fileWithExtension('bin', metadata), archive);
      content.runtimeData = new TextDecoder().decode(bytes);
      if (content.runtimeData === 'throw') throw new Error('from the listener');
      log.push(`${context} ${packageName}:${content.name}`);
    });
    loader.on('download:error', ({ resourceName }) => end(`cannot download ${resourceName}`));
    loader.on('group:error', ({ error, packageName }) => end(`${packageName} failed ${error.message}`));
    loader.on('group:ready', ({ groupName, contentSet }) =>
      end(`${groupName} ready ${loader.hasFullyLoaded(groupName) && contentSet === set}`));
    setInterval(() => loader.unpackResources(5, 'gl'), 5);
  }), [{ applicationName: 'game', servers: [server.url], ...options }, packages]);
  return { server, page, loadGroup };
}

test('a content.js game loads what content.js published', async (t) => {
  const folder = corpusPath(t, '../contentjs-project/published-by-contentjs');
  if (!folder) return;
  const { server, page, loadGroup } = await setUp(t);
  server.addFolder(folder);

  assert.deepEqual(await loadGroup({ applicationName: 'golden', platformName: 'console' }, ['Core', 'Nope', 'Levels']),
    ['version 1: Core,Levels', 'gl Core:strings/credits', 'gl Core:strings/greeting', 'all ready true']);
  assert.deepEqual(await page.evaluate(() => {
    const { tags, dataFiles, archive, sourcePackage } = window.set.contentByName('textures/grass');
    return [tags, sourcePackage, typeof ContentJS.loadObject(dataFiles[1], archive), archive.getEntryByIndex(0),
      window.LevelsProgress, window.loader.findPackage('Levels').friendlyName];
  }), [[''], 'Core', 'object', { name: '-18dab874.bin', size: 38, dataOffset: 512 }, 100, 'Levels']);
});

test('it sees updates online, starts offline, and reports failures as events', async (t) => {
  const { server, page, loadGroup } = await setUp(t);
  assert.deepEqual(await loadGroup({}, []), ['cannot download manifest']);
  publish(server, { Core: { 'a.txt': '' } });
  assert.equal((await loadGroup({}, ['Core'])).at(-1), 'all ready true');

  const { Lost } = publish(server, { Core: { 'héllo.txt': '' }, Bad: { 'b.txt': 'throw' }, Lost: { 'c.txt': '' } });
  server.files.delete(Lost.file);
  const secondVersion = ['version 2: Core,Bad,Lost', 'gl Core:héllo', 'all ready true'];
  assert.deepEqual(await loadGroup({}, ['Core']), secondVersion);
  assert.equal((await loadGroup({}, ['Bad'])).at(-1), 'Bad failed from the listener');
  assert.equal((await loadGroup({}, ['Lost'])).at(-1), 'cannot download Lost');

  await page.reload();
  await page.context().setOffline(true);
  assert.deepEqual(await loadGroup({}, ['Core']), secondVersion);
});

test('sets, archives, emitters and the content server behave as content.js describes', async (t) => {
  const { server, page, loadGroup } = await setUp(t);
  publish(server, { Core: { 'a.en.txt': 'hello', 'a.fr.txt': 'salut', 'dot.raw': Buffer.of(9, 8, 7, 255) } });
  await loadGroup({}, ['Core']);

  assert.deepEqual(await page.evaluate(() => {
    const { set } = window;
    const french = set.contentByName('a', 'fr');
    const replacement = ContentJS.Content('Mod', { name: 'a', type: 'txt', tags: ['de'], data: [] }, null);
    const items = [];
    return [french.runtimeData, set.contentByName('a').runtimeData, set.allContentByName('constructor'),
      set.replaceContent(french, replacement), set.allContentByName('a').map(({ tags }) => tags[0]),
      set.describeContent(items, 'de'), items[0] === replacement];
  }), ['salut', 'hello', undefined, 1, ['en', 'de'],
    [{ name: 'a', type: 'txt', tags: ['de'], attributes: {}, handle: 0 }], true]);
  await assert.rejects(page.evaluate(() => window.set.replaceContentAt(0, window.set.contentByName('dot'))), /cannot/);

  assert.deepEqual(await page.evaluate(() => {
    const { archive, dataFiles: [file] } = window.set.contentByName('dot');
    const entry = archive.getEntryByName(file);
    return [[...ContentJS.loadCanvas(file, archive, 1, 1).getContext('2d').getImageData(0, 0, 1, 1).data],
      [...archive.dataAsUint16Array(entry)], archive.dataAsDataView(entry).getInt8(3),
      ContentJS.loadBytes('none', archive), ContentJS.loadObject('none', archive, 'fallback')];
  }), [[9, 8, 7, 255], [0x0809, 0xff07], -1, null, 'fallback']);

  assert.deepEqual(await page.evaluate(() => {
    function Game() {}
    ContentJS.Emitter.mixin(Game);
    const heard = [];
    const listener = (...args) => heard.push(args);
    new Game().on('hit', listener).emit('hit', 1, 2).removeListener('hit', listener).emit('hit', 3);
    return heard;
  }), [[1, 2]]);

  server.files.set('news.txt', 'Open today');
  const fetchNews = () => page.evaluate((url) => new Promise((resolve, reject) => {
    const { ServerCommand, ClientCommand } = ContentJS;
    const downloader = new ContentJS.ContentServer().on('error', (_, error) => reject(new Error(error)));
    downloader.on('message', (_, { id, resourceData }) => id === ClientCommand.RESOURCE_DATA && resolve(resourceData));
    downloader.handleClientMessage({ id: ServerCommand.ADD_SERVER, url });
    downloader.handleClientMessage({ id: ServerCommand.OPEN_CACHE, name: 'game' });
    downloader.handleClientMessage({
      id: ServerCommand.GET_RESOURCE,
      cacheName: 'game', resourceName: 'news.txt', responseType: 'text', returnCached: true,
    });
  }), server.url);
  assert.equal(await fetchNews(), 'Open today');
  server.down = true;
  assert.equal(await fetchNews(), 'Open today');
});

test('npm pack gives a package that can be imported', { skip: !findOnPath('npm') && 'npm is not installed' }, () => {
  const folder = scratchFolder();
  const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' }).trim();
  cpSync(webRuntime, join(folder, 'source'), { recursive: true });
  const tarball = run('npm', 'pack', '--silent', '--offline', './source');
  run('npm', 'install', '--silent', '--offline', '--no-audit', '--prefix', '.', `./${tarball}`);

  assert.match(run('tar', 'tf', tarball), /dist\/content\.js.*types\/kiln\.d\.ts/s);
  const listExports = 'import("kiln-runtime").then((kiln) => console.log(Object.keys(kiln).join()))';
  assert.equal(run(process.execPath, '-e', listExports), 'Resource,deleteCache,openProject');
});
