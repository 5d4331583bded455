// Runs the real `kiln watch` and `kiln serve`, on free ports of the loopback address.

import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { builtProgram, scratchFolder } from '../../../runtime/web/support/paths.mjs';

export const freePorts = ['--static-port', '0', '--content-port', '0', '--control-port', '0'];

/** The options of a test that only the system's own watcher can pass. */
export const needsNotices = {
  skip: spawnSync(builtProgram('kiln'), ['--version']).stdout.includes('portable') && 'A portable build always polls.',
};

/** Waits for `condition` to give something, and gives that. */
export async function until(condition, explain = () => '') {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(10)) {
    const value = await condition();
    if (value) return value;
  }
  return assert.fail(`Waited in vain for ${condition}\n${explain()}`);
}

export function put(file, bytes) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, bytes);
}

const scratch = scratchFolder();
let projectCount = 0;

export class Project {
  /** `sources` are within the package Core, and `files` within the project. */
  constructor(sources = {}, files = {}, name = 'my game') {
    this.outside = join(scratch, String(++projectCount));
    this.root = join(this.outside, name);
    mkdirSync(this.source(''), { recursive: true });
    for (const [path, bytes] of Object.entries(sources)) this.write(path, bytes);
    for (const [path, bytes] of Object.entries(files)) put(this.path(path), bytes);
  }

  path = (relative) => join(this.root, relative);
  source = (relative) => this.path(join('packages/Core.source', relative));
  write = (source, bytes) => put(this.source(source), bytes);
  kiln = (...words) => spawnSync(builtProgram('kiln'), [...words, '-p', this.root], { encoding: 'utf8', timeout: 60_000 });

  /** A resource's first data file, by the target folder's manifest. Undefined if it has none. */
  output(name, target = 'Core.generic') {
    const folder = this.path(`packages/${target}.target`);
    try {
      const { resources } = JSON.parse(readFileSync(join(folder, 'package.manifest')));
      return readFileSync(join(folder, resources.find((resource) => resource.name === name).data[0]), 'latin1');
    } catch {
      return undefined;
    }
  }
}

/** Root could otherwise read every folder. */
const boundByPermissions =
  process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search', '--inh-caps=-all'] : [];

class RunningKiln {
  text = '';
  stdout = '';

  constructor(t, project, words, environment, launcher) {
    this.project = project;
    const [program, ...rest] = [...launcher, ...boundByPermissions, builtProgram('kiln'), ...words, '-p', project.root];
    this.process = spawn(program, rest, { env: { ...process.env, ...environment } });
    this.process.stdout.on('data', (bytes) => this.stdout += bytes);
    for (const stream of [this.process.stdout, this.process.stderr]) stream.on('data', (bytes) => this.text += bytes);
    this.exited = once(this.process, 'close');
    t.after(async () => assert.equal(await this.stop(), 0, this.text));
  }

  /** The summary of each full build so far. */
  get builds() {
    return [...this.text.matchAll(/^\[[\d:]+\] (.*)$/gm)].map((match) => match[1]);
  }

  until = (condition) => until(condition, () => this.text.slice(-3000));
  says = (pattern) => this.until(() => pattern.test(this.text));
  gives = (name, text, target) => this.until(() => this.project.output(name, target) === text);

  /** Makes a change, and gives the summary of the full build that follows. */
  async after(change) {
    const before = this.builds.length;
    await change();
    return this.until(() => this.builds[before]);
  }

  async stop(signal = 'SIGTERM') {
    this.process.kill(signal);
    return (await this.exited)[0];
  }
}

/** `launcher` is a command that ends by running the words that follow it. */
export const startKiln = (t, project, words, environment = {}, launcher = []) =>
  new RunningKiln(t, project, words, environment, launcher);

/** Gives `kiln watch` once its first build is done. */
export async function watch(t, project, words = [], environment = {}) {
  const kiln = startKiln(t, project, ['watch', ...words], environment);
  await kiln.until(() => kiln.builds.length > 0);
  return kiln;
}

/** Gives `kiln serve` as soon as it listens, with the URLs `web`, `content` and `control`. */
export async function startServing(t, project, words = freePorts) {
  const kiln = startKiln(t, project, ['serve', ...words]);
  await kiln.says(/^Watching/m);
  [kiln.web, kiln.content, kiln.control] = kiln.text.match(/http:\S+(?=\/\n)/g);
  return kiln;
}

/** The same, once its first build is done. */
export async function serve(t, project, words) {
  const kiln = await startServing(t, project, words);
  await kiln.until(() => kiln.builds.length > 0);
  return kiln;
}

/** Sends `path` as it is spelt, and gives the answer's start. */
export async function open(server, path, options = {}) {
  const [response] = await once(request(server, { ...options, path }).end(), 'response');
  return response;
}

export async function ask(server, path, options) {
  const response = await open(server, path, options);
  const bytes = Buffer.concat(await response.toArray());
  return { status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() };
}

/** Follows /events. `events` fills as they come. */
export async function listen(t, kiln, { lastId, query = '' } = {}) {
  const response = await open(kiln.control, `/events${query}`, { headers: lastId ? { 'last-event-id': lastId } : {} });
  assert.equal(response.headers['content-type'], 'text/event-stream');
  const stream = { events: [], close: () => response.destroy() };
  let rest = '';
  response.setEncoding('utf8').on('error', () => {}).on('data', (text) => {
    const lines = (rest + text).split('\n');
    rest = lines.pop();
    for (const line of lines) {
      if (line.startsWith('id: ')) stream.lastId = line.slice(4);
      if (line.startsWith('data: ')) stream.events.push(JSON.parse(line.slice(6)));
    }
  });
  t.after(stream.close);
  await kiln.until(() => stream.lastId);
  return stream;
}
