// Draws the title, and the village from the project's textures and sprites.

import { bowlY, height, width } from './game.js';

/** @import { Assets } from './assets.js' */
/** @import { Game } from './game.js' */

const horizon = 380;
const shore = 540;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Assets} assets
 */
export function drawTitle(context, assets) {
  const title = assets.textures.get('textures/title');
  context.clearRect(0, 0, width, height);
  if (title) context.drawImage(title, 0, 0, width, height);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Assets} assets
 * @param {Game} game
 */
export function drawGame(context, assets, game) {
  /** @type {(texture: string, outline: string, tileSize: number, scroll?: number) => void} */
  const fill = (texture, outline, tileSize, scroll = 0) => {
    const picture = assets.textures.get(`textures/${texture}`);
    const pattern = picture && context.createPattern(picture, 'repeat');
    pattern?.setTransform(new DOMMatrix().translate(scroll).scale(tileSize / (picture?.width ?? 1)));
    context.fillStyle = pattern ?? 'magenta';
    context.fill(new Path2D(outline));
  };

  /** @type {(name: string, x: number, y: number, size: number, angle?: number) => void} */
  const draw = (name, x, y, size, angle = 0) => {
    const sprite = assets.sprites.get(name);
    if (!sprite) return;
    const { page, frame, spriteSourceSize: trimmed, sourceSize } = sprite;
    context.setTransform(new DOMMatrix().translate(x, y).rotate(angle).scale(size / sourceSize.w));
    context.drawImage(page, frame.x, frame.y, frame.w, frame.h,
      trimmed.x - sourceSize.w / 2, trimmed.y - sourceSize.h / 2, frame.w, frame.h);
    context.resetTransform();
  };

  const flame = assets.frameOf('flame', game.time);
  drawSky(context);
  draw(flame, 640, 125, 130);
  fill('water', `M0 ${horizon}H${width}V${height}H0Z`, 200, game.time * 14);
  fill('basalt', 'M330 410Q520 330 585 165H695Q770 330 960 410Q640 440 330 410Z', 110);
  fill('moss', 'M290 415Q400 355 520 392Q640 350 770 390Q890 360 1000 415Q640 455 290 415Z', 120);
  fill('sand', `M0 ${shore}Q640 ${shore - 60} ${width} ${shore}V${height}H0Z`, 220);
  fill('brick', 'M70 420H300V565H70Z M1010 565Q1010 385 1115 385T1220 565Z', 130);
  fill('roof_tiles', 'M40 425L110 335H260L330 425Z', 110);
  fill('planks', 'M155 470H215V565H155Z', 160);
  fill('basalt', 'M1070 565Q1070 475 1115 475T1160 565Z', 110);
  draw(flame, 1115, 530, 72);
  draw('lantern', 258, 470, 64);

  context.imageSmoothingEnabled = false;
  const stroll = Math.sin(game.time / 2);
  draw(assets.frameOf(Math.abs(stroll) > 0.95 ? 'snap' : 'walk', game.time), 640 + 260 * stroll, 550, 72);
  const pier = assets.maps.get('maps/pier');
  if (pier) context.drawImage(pier, 0, height - 4 * pier.height, 4 * pier.width, 4 * pier.height);
  context.imageSmoothingEnabled = true;

  for (const pot of game.pots) draw(pot.kind, pot.x, pot.y, 100, pot.y / 3);
  draw('bowl', game.bowlX, bowlY, 170);
  for (let life = 0; life < game.lives; ++life) draw('heart', width - 50 - 56 * life, 50, 52);
  draw('coin', 50, 50, 52);
  Object.assign(context, { fillStyle: '#fbead0', font: '700 40px system-ui, sans-serif', textBaseline: 'middle' });
  context.fillText(String(game.score), 88, 52);
}

/** @param {CanvasRenderingContext2D} context */
function drawSky(context) {
  const dusk = context.createLinearGradient(0, 0, 0, horizon);
  ['#1d2145', '#54355f', '#b9535a', '#ffb877'].forEach((colour, i) => dusk.addColorStop(i / 3, colour));
  context.fillStyle = dusk;
  context.fillRect(0, 0, width, horizon);
}
