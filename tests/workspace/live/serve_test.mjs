import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { webRuntime } from '../../runtime/web/support/paths.mjs';
import { Project, ask, freePorts, listen, open, put, serve, startServing } from './support/live.mjs';

const post = (kiln, headers = {}, path = '/rebuild') => ask(kiln.control, path, { method: 'POST', headers });
const rebuild = async (kiln) => JSON.parse((await ask(kiln.control, (await post(kiln)).text)).text);
const summary = ({ events }) => events.map(({ event, name, platform }) => `${event} ${name} ${platform}`).sort();

test('the web folder is served by type, with folders, escapes and the runtime', async (t) => {
  const project = new Project({}, {
    'web/index.html': 'home', 'web/sub/index.html': 'sub', 'web/a b#é%.js': 'script', 'web/bare/empty.css': '',
  });
  const kiln = await serve(t, project);
  assert.match(kiln.web, /^http:\/\/127\.0\.0\.1:/);
  const home = await ask(kiln.web, '/?query');
  assert.deepEqual([home.status, home.text, home.headers['content-type']], [200, 'home', 'text/html']);
  assert.equal(home.headers['access-control-allow-origin'], undefined);
  const script = await ask(kiln.web, `/${encodeURIComponent('a b#é%.js')}`, { method: 'POST' });
  assert.deepEqual([script.text, script.headers['content-type']], ['script', 'text/javascript']);
  assert.equal(await (await fetch(`${kiln.web}/sub`)).text(), 'sub');
  assert.equal((await ask(kiln.web, '/bare/empty.css')).headers['content-length'], '0');
  for (const path of ['/bare', '/bare/', '/missing', '/index.html/', '/kiln/', '/kiln/missing.js'])
    assert.equal((await ask(kiln.web, path)).status, 404, path);

  for (const module of ['kiln.js', 'zstd/frame.js'])
    assert.deepEqual((await ask(kiln.web, `/kiln/${module}`)).bytes, fs.readFileSync(join(webRuntime, 'src', module)));
  assert.deepEqual(JSON.parse((await ask(kiln.web, '/kiln/config.json')).text),
    { project: 'my game', contentPort: +new URL(kiln.content).port, controlPort: +new URL(kiln.control).port });
});

test('no URL and no link reaches outside the served folders', async (t) => {
  const project = new Project({ 'a.txt': 'a' }, { secret: 'secret', 'web-private/secret': 'secret', 'web/.env': 'secret',
    'web/index.html': 'home', 'other.target/secret': 'secret' });
  const kiln = await serve(t, project);
  await kiln.says(/Published version 1/);
  const folders = ['web', 'publish/my game/dev', 'packages/Core.generic.target'];
  for (const folder of folders) {
    fs.symlinkSync(project.path('secret'), project.path(`${folder}/file`));
    fs.symlinkSync(project.path('web-private'), project.path(`${folder}/folder`));
  }
  fs.symlinkSync('index.html', project.path('web/inside'));
  assert.equal((await ask(kiln.web, '/inside')).text, 'home');

  const tails = ['file', 'folder/secret', '.env', project.path('secret').replaceAll(' ', '%20'), 'index.html%00',
    ...['../', '%2e%2e/', '..%2f', '..%5c'].flatMap((up) => [1, 2, 3].map((count) => `${up.repeat(count)}secret`))];
  for (const [server, base] of [[kiln.web, '/'], [kiln.web, '/kiln/'], [kiln.content, '/'],
    [kiln.content, '/targets/Core.generic/'], [kiln.content, '/targets/']]) {
    for (const tail of [...tails, '..%2fother/secret', '..%5cother/secret'])
      assert.equal((await ask(server, base + tail)).status, 404, base + tail);
  }
});

test('ranges, ETags and HEAD', async (t) => {
  const project = new Project({}, { 'web/digits.txt': '0123456789' });
  const kiln = await serve(t, project);
  const get = (headers, method) => ask(kiln.web, '/digits.txt', { headers, method });
  for (const [range, ...expected] of [
    ['2-4', 206, '234', 'bytes 2-4/10'], ['7-', 206, '789', 'bytes 7-9/10'], ['-2', 206, '89', 'bytes 8-9/10'],
    ['8-99', 206, '89', 'bytes 8-9/10'], ['-99', 206, '0123456789', 'bytes 0-9/10'], ['10-', 416, '', 'bytes */10'],
    ['-0', 416, '', 'bytes */10'], ['4-2', 200, '0123456789', undefined], ['0-1,3-4', 200, '0123456789', undefined],
  ]) {
    const { status, text, headers } = await get({ range: `bytes=${range}` });
    assert.deepEqual([status, text, headers['content-range']], expected, range);
  }
  const { etag, 'content-length': length } = (await get({}, 'HEAD')).headers;
  assert.equal(length, '10');
  assert.equal((await get({ 'if-none-match': `"other", W/${etag}` })).status, 304);
  assert.equal((await get({ 'if-range': etag, range: 'bytes=0-0' })).text, '0');
  await sleep(20);
  put(project.path('web/digits.txt'), '9876543210');
  assert.equal((await get({ 'if-none-match': etag })).text, '9876543210');
  assert.equal((await get({ 'if-range': etag, range: 'bytes=0-0' })).text, '9876543210');

  // Two requests in one write are answered in order, and the connection ends as the second asks.
  put(project.path('web/long.txt'), 'x'.repeat(1e6));
  const socket = connect(new URL(kiln.web).port, '127.0.0.1');
  socket.write('GET /long.txt HTTP/1.1\r\nHost: localhost\r\n\r\n'
    + 'HEAD /digits.txt HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n');
  const [, body, rest] = Buffer.concat(await socket.toArray()).toString().split('\r\n\r\n');
  assert.deepEqual([body.indexOf('HTTP/1.1 200'), rest], [1e6, '']);
});

test('files arrive whole on either side of each buffer size', async (t) => {
  const sizes = [0, 1, ...[64, 128, 192, 256, 384, 512].flatMap((kib) => [kib * 1024, kib * 1024 + 1])];
  const kiln = await serve(t, new Project({}, Object.fromEntries(sizes.map((size) => [`web/${size}`, Buffer.alloc(size)]))));
  for (const size of sizes)
    assert.equal((await ask(kiln.web, `/${size}`, { signal: AbortSignal.timeout(30_000) })).bytes.length, size);
});

test('a large file is streamed, also to a client that stalls or leaves', async (t) => {
  const project = new Project({}, { 'web/large.bin': '' });
  fs.truncateSync(project.path('web/large.bin'), 5e9);
  fs.appendFileSync(project.path('web/large.bin'), 'end');
  const kiln = await serve(t, project);
  assert.equal((await ask(kiln.web, '/large.bin', { headers: { range: 'bytes=5000000000-' } })).text, 'end');

  const stalled = await open(kiln.web, '/large.bin');
  assert.equal(stalled.headers['content-length'], '5000000003');
  let received = 0;
  for await (const piece of await open(kiln.web, '/large.bin', { headers: { range: 'bytes=0-299999999' } }))
    received += piece.length;
  assert.equal(received, 3e8);
  const peakKilobytes = fs.readFileSync(`/proc/${kiln.process.pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1];
  assert.ok(peakKilobytes < 200_000, peakKilobytes);

  const descriptors = `/proc/${kiln.process.pid}/fd`;
  stalled.destroy();
  await kiln.until(() => !fs.readdirSync(descriptors).some((name) =>
    fs.statSync(join(descriptors, name), { throwIfNoEntry: false })?.size > 5e9));

  const cut = await open(kiln.web, '/large.bin');
  fs.truncateSync(project.path('web/large.bin'), 0);
  await assert.rejects(cut.toArray(), /aborted/);
});

test('a rebuild publishes every platform, and a failure is not a success', async (t) => {
  const project = new Project({ 'a.txt': 'a' }, { 'platform.json': '["web"]',
    'serve.json': '{ controlConfig: { publishRoot: "out", publishTarget: "beta" } }' });
  const kiln = await serve(t, project);
  const started = await post(kiln);
  assert.match(started.text, /^\/build\/\d{13}$/);
  for (const result of await Promise.all([1, 2].map(() => ask(kiln.control, started.text)))) {
    assert.equal(result.headers['content-type'], 'text/json');
    const { project: name, success, publishStdout, buildStderr } = JSON.parse(result.text);
    assert.deepEqual([name, success, publishStdout, buildStderr], ['my game', true, 'Published version 1.\n', '']);
  }

  const manifest = await ask(kiln.content, '/my%20game.manifest');
  assert.equal(manifest.headers['content-type'], 'text/json');
  const [{ file }] = JSON.parse(manifest.text).latest.packages.web;
  const archive = await ask(kiln.content, `/${file}`);
  assert.equal(`${createHash('sha256').update(archive.bytes).digest('hex')}.package`, file);

  put(project.path(`out/my game/beta/${file}.gz`), gzipSync(archive.bytes));
  put(project.path(`out/my game/beta/${file}.zst`), 'zstd');
  assert.deepEqual(Buffer.from(await (await fetch(`${kiln.content}/${file}`,
    { headers: { 'accept-encoding': 'gzip' } })).arrayBuffer()), archive.bytes);
  for (const [accepted, encoding] of [['gzip, br, zstd', 'zstd'], ['zstd;q=0, gzip;q=0.5', 'gzip'], ['br', undefined]]) {
    const { headers } = await ask(kiln.content, `/${file}`, { headers: { 'accept-encoding': accepted } });
    assert.deepEqual([headers['content-encoding'], headers.vary], [encoding, 'origin, accept-encoding']);
  }

  project.write('broken.png', 'no picture');
  const failed = await rebuild(kiln);
  assert.equal(failed.success, false);
  assert.match(failed.buildStderr, /broken\.png: error/);
  for (const [method, path, status] of [['GET', '/build/1', 404], ['GET', '/', 404], ['GET', '/rebuild', 404],
    ['PUT', '/rebuild', 405], ['POST', '/other', 405], ['OPTIONS', '/rebuild', 204]])
    assert.equal((await ask(kiln.control, path, { method })).status, status, `${method} ${path}`);
});

test('rebuilds that wait together share an address, and a page waits for the first version', async (t) => {
  const script = 'while [ -e hold ]; do sleep 0.05; done; cp "$0" "$1"';
  const project = new Project({ 'a.job': 'a' }, { hold: '', 'web/index.html': '',
    'pipeline.json': JSON.stringify({ job: { command: ['sh', '-c', script, '{input}', '{output}'] } }) });
  const kiln = await startServing(t, project);
  const manifest = ask(kiln.content, '/my%20game.manifest');
  assert.equal((await post(kiln)).text, (await post(kiln)).text);
  fs.rmSync(project.path('hold'));
  assert.equal(JSON.parse((await manifest).text).latest.version, 1);
});

test('a rebuild that is asked for after a save holds it, though another is running', async (t) => {
  const script = '[ -e works ] || exit 1; touch reached; while [ -e hold ]; do sleep 0.05; done; cp "$0" "$1"';
  const project = new Project({ 'a.txt': 'before', 'slow.job': '' }, { hold: '', 'pipeline.json':
    JSON.stringify({ txt: { processor: 'copy' }, job: { command: ['sh', '-c', script, '{input}', '{output}'] } }) });
  const kiln = await serve(t, project);
  put(project.path('works'), '');
  const other = (await post(kiln)).text;
  await kiln.until(() => fs.existsSync(project.path('reached')));
  project.write('a.txt', 'after the save');
  const mine = (await post(kiln)).text;
  assert.notEqual(mine, other);
  fs.rmSync(project.path('hold'));
  assert.ok(JSON.parse((await ask(kiln.control, mine)).text).success);
  const [{ file }] = JSON.parse((await ask(kiln.content, '/my%20game.manifest')).text).latest.packages.generic;
  assert.match((await ask(kiln.content, `/${file}`)).text, /after the save/);
});

test('a game that comes before any version gets one, with no web folder', async (t) => {
  const kiln = await serve(t, new Project({ 'a.txt': 'a' }));
  assert.equal(JSON.parse((await ask(kiln.content, '/my%20game.manifest')).text).latest.version, 1);
});

test('every port answers only its own names, and pages that are local or allowed', async (t) => {
  const kiln = await serve(t, new Project({ 'a.txt': 'a' }, { 'web/a.txt': 'a',
    'serve.json': '{ controlConfig: { allowedOrigins: ["https://tools.test"] } }' }));
  for (const [server, path] of [[kiln.web, '/a.txt'], [kiln.content, '/targets/Core.generic/package.manifest'],
    [kiln.control, '/events']]) {
    for (const [headers, status, allowed] of [
      [{}, 200], [{ host: 'localhost' }, 200], [{ host: 'tools.test:1' }, 200], [{ host: 'site.test' }, 403],
      [{ origin: 'http://localhost:5173' }, 200, 'http://localhost:5173'],
      [{ origin: 'https://tools.test' }, 200, 'https://tools.test'],
      [{ origin: 'https://site.test' }, 403], [{ origin: 'null' }, 403],
      [{ 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'image', referer: 'https://site.test/' }, 403],
      [{ 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document', referer: 'https://site.test/' }, 200],
    ]) {
      const response = await open(server, path, { headers });
      response.destroy();
      assert.deepEqual([response.statusCode, response.headers['access-control-allow-origin']], [status, allowed],
        path + JSON.stringify(headers));
    }
  }
});

test("a project's files cannot have other folders served", async (t) => {
  const project = new Project({ 'a.txt': 'a' }, { 'publish.json': '{ publish: "..", name: "me", target: "documents" }' });
  const documents = join(project.outside, 'me/documents');
  put(join(documents, 'diary.txt'), 'private');
  fs.symlinkSync(documents, project.path('web'));
  fs.symlinkSync(documents, project.path('packages/Core.generic.target'));
  const kiln = await serve(t, project);
  await kiln.says(/serve\.json: warning: The web folder web is outside the project.*--web-root/);
  for (const [server, path] of [[kiln.web, '/'], [kiln.content, '/'], [kiln.content, '/targets/Core.generic/']])
    assert.equal((await ask(server, `${path}diary.txt`)).status, 404, server + path);
  await kiln.after(() => put(project.path('serve.json'), '{ staticConfig: { webRoot: "../me" } }'));
  assert.equal((await ask(kiln.web, '/documents/diary.txt')).status, 404);

  // What Kiln itself writes there is served.
  const [{ file }] = JSON.parse((await ask(kiln.content, '/me.manifest')).text).latest.packages.generic;
  for (const path of [`/${file}`, '/targets/Core.generic/package.index'])
    assert.equal((await ask(kiln.content, path)).status, 200, path);
  await kiln.stop();
  const told = await serve(t, project, [...freePorts, '--web-root', documents]);
  assert.equal((await ask(told.web, '/diary.txt')).text, 'private');
});

test('a large request body is refused, and small ones are not', async (t) => {
  const kiln = await serve(t, new Project({}, { 'web/a.txt': 'a' }));
  const send = async (server, body) => (await fetch(`${server}/a.txt`,
    { method: 'POST', body, duplex: 'half', signal: AbortSignal.timeout(30_000) })).status;
  for (let count = 0; count < 20; ++count) assert.equal(await send(kiln.web, Buffer.alloc(50_000)), 200);
  for (const server of [kiln.web, kiln.content, kiln.control]) assert.equal(await send(server, Buffer.alloc(2e6)), 413);
  assert.equal(await send(kiln.web, new Blob([Buffer.alloc(2e6)]).stream()), 413);
  assert.equal((await ask(kiln.web, '/a.txt')).text, 'a');
});

test('a save while clients hold every descriptor is built once they leave, and the server answers again', async (t) => {
  const project = new Project({ 'a.txt': 'old' });
  const kiln = await serve(t, project);
  execFileSync('prlimit', ['--pid', `${kiln.process.pid}`, '--nofile=64']);
  const clients = Array.from({ length: 70 }, () => connect(new URL(kiln.control).port, '127.0.0.1').on('error', () => {}));
  await kiln.until(() => fs.readdirSync(`/proc/${kiln.process.pid}/fd`).includes('63'));
  project.write('a.txt', 'new');
  await kiln.says(/Kiln keeps trying/);
  for (const client of clients) client.destroy();
  await kiln.gives('a', 'new');
  assert.equal((await ask(kiln.control, '/')).status, 404);
});

test('other origins cannot rebuild until serve.json allows them, and a token is enforced', async (t) => {
  const project = new Project();
  const kiln = await serve(t, project);
  const origin = 'http://localhost:5173';
  assert.equal((await post(kiln, { origin })).status, 403);
  assert.ok(!fs.existsSync(project.path('publish')));
  await kiln.after(() => put(project.path('serve.json'), `{ controlConfig: { allowedOrigins: ['${origin}/'] } }`));
  assert.equal((await post(kiln, { origin })).status, 200);
  assert.equal((await post(kiln, { origin: kiln.web })).status, 200);

  const guarded = await serve(t, new Project(), [...freePorts, '--token', 'sesame']);
  assert.equal((await post(guarded)).status, 401);
  assert.equal((await post(guarded, { authorization: 'Bearer other' })).status, 401);
  assert.equal((await post(guarded, { authorization: 'Bearer sesame' })).status, 200);
  assert.equal((await post(guarded, {}, '/rebuild?token=sesame')).status, 200);
});

test('each rebuilt or removed resource is one event, whose files can be fetched', async (t) => {
  const project = new Project({ 'ui/héllo.en.txt': 'old', 'b.txt': 'b' }, { 'platform.json': '["web"]' });
  const kiln = await serve(t, project);
  const stream = await listen(t, kiln);
  await kiln.after(() => project.write('ui/héllo.en.txt', 'new'));
  await kiln.after(() => project.write('b.txt', 'b'));
  await kiln.after(() => project.write('b.web.txt', 'variant'));
  await kiln.after(() => project.write('ui/héllo.en.txt.kiln', '{ "resource.web": { ship: false } }'));
  await kiln.until(() => stream.events.length >= 4);
  assert.deepEqual(summary(stream),
    ['changed b web', 'changed ui/héllo generic', 'changed ui/héllo web', 'removed ui/héllo web']);
  const { data, ...event } = stream.events.find(({ platform }) => platform === 'generic');
  assert.deepEqual(event, { event: 'changed', package: 'Core', platform: 'generic', name: 'ui/héllo', type: 'txt', tags: ['en'] });
  assert.match(data.join(), /^\/targets\/Core\.generic\/[0-9a-f]{16}\.txt$/);
  assert.equal((await ask(kiln.content, data[0])).text, 'new');
});

test('a client that reconnects catches up, also on what another Kiln built', async (t) => {
  const project = new Project({ 'a.txt': 'a', 'b.txt': 'b', 'c.txt': 'c', 'd.txt': 'd' });
  const kiln = await serve(t, project);
  assert.ok((await rebuild(kiln)).success);
  const first = await listen(t, kiln);
  first.close();
  for (const text of ['one', 'two']) await kiln.after(() => project.write('a.txt', text));
  await kiln.after(() => fs.rmSync(project.source('b.txt')));
  await kiln.after(() => {
    kiln.process.kill('SIGSTOP');
    project.write('c.txt', 'elsewhere');
    project.kiln('build');
    kiln.process.kill('SIGCONT');
  });

  const missed = ['changed a generic', 'changed c generic', 'removed b generic'];
  for (const [from, expected] of [[{ lastId: first.lastId }, missed], [{ query: '?since=publish' }, missed],
    [{ lastId: 'of an earlier server' }, [...missed, 'changed d generic'].sort()]]) {
    const stream = await listen(t, kiln, from);
    await kiln.until(() => stream.events.length >= expected.length);
    assert.deepEqual(summary(stream), expected);
  }
});

test('a client that does not read gets every event in the end', async (t) => {
  const project = new Project();
  const kiln = await serve(t, project);
  const response = await open(kiln.control, '/events');
  await kiln.after(() => {
    for (let number = 0; number < 2000; ++number) project.write(`${'n'.repeat(200)}${number}.txt`, '');
  });
  let text = '';
  response.on('error', () => {}).on('data', (bytes) => text += bytes);
  await kiln.until(() => text.split('"changed"').length === 2001);
});

test('a port in use and a wrong setting are clear errors', async (t) => {
  const project = new Project();
  const holder = createServer().listen(0, '127.0.0.1');
  t.after(() => holder.close());
  await once(holder, 'listening');
  const { port } = holder.address();
  const refused = project.kiln('serve', ...freePorts.slice(0, 4), '--control-port', `${port}`);
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, new RegExp(`Port ${port} is already in use.*controlPort`));
  assert.equal(project.kiln('serve', '--static-port', '70000').status, 2);

  for (const [text, message] of [
    ['{\n staticConfig: { staticPrt: 1 } }', /serve\.json:2:18: error: .*Did you mean "staticPort"/],
    ['{ staticConfig: { staticPort: 1.5 } }', /serve\.json:1:31: error: .*whole number/],
    ['{ controlConfig: { allowedOrigins: ["localhost"] } }', /serve\.json:1:37: error: Expected an origin/],
    ['[]', /serve\.json:1:1: error: Expected settings in braces/],
  ]) {
    put(project.path('serve.json'), text);
    assert.match(project.kiln('serve', ...freePorts).stderr, message);
  }
});

test('-C saves the settings in force, and keeps comments', async (t) => {
  const project = new Project({}, { 'serve.json': '{\n  // Ours.\n  "staticConfig": { "webRoot": "site" }\n}\n',
    'site/a.txt': 'a' });
  const first = await serve(t, project, [...freePorts, '-C']);
  await first.stop();
  assert.match(fs.readFileSync(project.path('serve.json'), 'utf8'), /\/\/ Ours\.[^]*"publishTarget": "dev"/);
  const second = await serve(t, project, []);
  assert.deepEqual([second.web, second.content, second.control], [first.web, first.content, first.control]);
  assert.equal((await ask(second.web, '/a.txt')).text, 'a');
});
