// Runs a snippet of docs/engines.md in Chromium, against `kiln serve` on a new project.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { Project, put, serve } from '../../../workspace/live/support/live.mjs';
import { openPage } from '../../web/support/browser.mjs';
import { checkout, corpusPath, webRuntime } from '../../web/support/paths.mjs';

function snippetOf(heading) {
  const manual = fs.readFileSync(join(checkout, 'docs/engines.md'), 'utf8');
  return manual.split(`# ${heading}\n`)[1].match(/```js\n([^]*?)```/)[1];
}

/** Runs in the page, before the game. */
function prepareCanvases(hidesBlockFormats) {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
  };
  const isOffered = (name) => !(hidesBlockFormats && /s3tc|bptc|rgtc/i.test(name));
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const { getExtension, getSupportedExtensions } = prototype;
    prototype.getExtension = function (name) { return isOffered(name) ? getExtension.call(this, name) : null; };
    prototype.getSupportedExtensions = function () { return getSupportedExtensions.call(this).filter(isOffered); };
  }
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...words) {
    window.loudest = Math.max(window.loudest ?? 0, this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)));
    start.apply(this, words);
  };
}

/**
 * `sources` and `truths` give a path in the corpus for each in the package, and below /truth/. `texts` are further
 * sources. `probe` is code that follows the snippet, and sees its variables.
 */
export async function startGame(t, { profile, heading, sources, texts, truths, probe }) {
  const corpus = corpusPath(t, '');
  if (!corpus) return undefined;
  const project = new Project({}, {}, 'game');
  assert.equal(project.kiln('init', '--profile', profile).status, 0);
  const take = (path) => fs.readFileSync(join(corpus, path));
  for (const [path, origin] of Object.entries(sources)) project.write(path, take(origin));
  for (const [path, text] of Object.entries(texts)) project.write(path, typeof text === 'function' ? text(take) : text);
  for (const [path, origin] of Object.entries(truths)) put(project.path(`web/truth/${path}`), take(origin));
  const kiln = await serve(t, project);
  assert.doesNotMatch(kiln.text, /: error/);

  const code = join(project.outside, 'code');
  put(join(code, 'content.js'), snippetOf('In a browser')
    .replace('http://localhost:55366', kiln.content).replace('http://localhost:55367', kiln.control));
  put(join(code, 'game.js'), `import * as pictures from ${JSON.stringify(join(checkout, 'tests/runtime/engines/support/pictures.js'))};
    ${snippetOf(heading)}
    window.reloads = [];
    assets.onReload((name) => reloads.push(name));
    ${probe};
    Object.assign(window, pictures, { assets });`);
  fs.cpSync(webRuntime, join(code, 'node_modules/kiln-runtime'), { recursive: true });
  await build({
    entryPoints: [join(code, 'game.js')], outdir: project.path('web'), bundle: true, splitting: true, format: 'esm',
    nodePaths: [join(checkout, 'tests/node_modules')], logLevel: 'error',
  });
  put(project.path('web/game.html'), '<!doctype html><link rel="icon" href="data:,"><body><script type="module" src="game.js"></script>');

  /** Gives the page once the snippet has run. A warning in its console fails the test. */
  async function play(t, { asPhone }) {
    const page = await openPage(t, 'about:blank');
    const complaints = [];
    page.on('console', (message) => {
      // The server stops before the page does, which ends its events.
      const isExpected = /GL Driver Message|AudioContext/.test(message.text()) || /\/events/.test(message.location().url);
      if (['warning', 'error'].includes(message.type()) && !isExpected) complaints.push(message.text());
    });
    t.after(() => assert.deepEqual(complaints, []));
    page.setDefaultTimeout(180_000);
    await page.addInitScript(prepareCanvases, asPhone);
    await page.goto(`${kiln.web}/game.html`);
    await Promise.race([page.waitForFunction(() => window.loudest > 0.05 && window.assets, null, { polling: 50 }),
      new Promise((_, reject) => page.once('pageerror', reject))]);
    return page;
  }

  /** Saves a file, and waits until the adapter has reloaded `name`. */
  async function save(page, path, bytes, name) {
    await page.evaluate(() => void (window.reloads.length = 0));
    project.write(path, bytes);
    await page.waitForFunction((name) => window.reloads.includes(name), name, { polling: 50 });
  }
  return { project, take, play, save };
}

/** Each of `scores`, in decibels, is at least `least`. */
export function assertAlike(t, scores, least) {
  const rounded = Object.entries(scores).map(([name, score]) => `${name} ${Math.round(score)}`).join(', ');
  t.diagnostic(`dB: ${rounded}`);
  assert.ok(Object.values(scores).every((score) => score >= least), `Under ${least} dB: ${rounded}`);
}
