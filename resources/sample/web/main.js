// Loads the project through Kiln's web runtime, and keeps the game's pictures and sounds current.

import { openProject } from '/kiln/kiln.js';
import { Assets } from './assets.js';
import { Game } from './game.js';
import { drawGame, drawTitle } from './scene.js';

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (element('game'));
const assets = new Assets();
/** @type {Game | undefined} */
let game;

/** @param {string} text */
function say(text, failed = false) {
  Object.assign(element('status'), { textContent: text, className: failed ? 'failed' : '' });
}

async function loadProject() {
  // `kiln serve` tells the page these. A game that has shipped would name its own servers.
  const { project: name, contentPort, controlPort } = await (await fetch('/kiln/config.json')).json();
  const host = `${location.protocol}//${location.hostname}`;

  const project = await openProject({ name, platform: 'web', servers: [`${host}:${contentPort}/`] });
  project.watch({ events: `${host}:${controlPort}/events` });
  project.on('changed', ({ resource }) => assets.take(resource).then(() => {
    showTextures();
    say(`Reloaded ${resource.name}.`);
  }, (error) => say(error.message, true)));
  project.on('removed', ({ resource }) => {
    assets.drop(resource);
    showTextures();
    say(`Removed ${resource.name}.`);
  });

  const content = await project.load('Core', {
    onProgress: ({ loaded }) => say(`Loading… ${Math.round(loaded / 1000)} KB`),
  });
  await Promise.all([...content].map((resource) => assets.take(resource)));
  showTextures();
  say(project.offline ? `Version ${project.version}, offline.`
    : `Version ${project.version}. Save a texture in packages/Core.source/textures, and watch it change here.`);
}

function showTextures() {
  element('textures').replaceChildren(...[...assets.textures.keys()].sort().map((name) => {
    const picture = /** @type {ImageBitmap} */ (assets.textures.get(name));
    const swatch = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
    swatch.getContext('2d')?.drawImage(picture, 0, 0);
    const figure = Object.assign(document.createElement('figure'), { title: name });
    figure.append(swatch, Object.assign(document.createElement('figcaption'), { textContent: name.split('/').pop() }));
    return figure;
  }));
}

function startGame() {
  const fire = assets.play('sounds/kiln_fire', { loop: true });
  element('menu').hidden = true;
  game = new Game({
    onCatch: () => assets.play('sounds/coin'),
    onMiss: () => assets.play('sounds/pot_break'),
    onEnd: (score) => {
      fire?.stop();
      game = undefined;
      element('hint').textContent = `You saved ${score} ${score === 1 ? 'pot' : 'pots'}.`;
      element('menu').hidden = false;
    },
  });
}

function listenToPlayer() {
  element('play').addEventListener('click', startGame);
  canvas.addEventListener('pointermove', ({ offsetX }) => game?.moveTo(offsetX * canvas.width / canvas.clientWidth));
  addEventListener('keydown', ({ key }) => game?.keys.add(key));
  addEventListener('keyup', ({ key }) => game?.keys.delete(key));
}

/** @param {number} lastTime */
function runFrames(lastTime) {
  requestAnimationFrame((time) => {
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    // No frames come while the tab is hidden, and the pots should wait too.
    game?.advance(Math.min((time - lastTime) / 1000, 0.1));
    if (game) drawGame(context, assets, game);
    else drawTitle(context, assets);
    runFrames(time);
  });
}

try {
  await loadProject();
  element('menu').hidden = false;
  listenToPlayer();
  runFrames(performance.now());
} catch (error) {
  say(`${error} Run "kiln publish", then open this page through "kiln serve".`, true);
}
