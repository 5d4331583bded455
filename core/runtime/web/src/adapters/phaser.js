// Kiln's resources in Phaser 3's caches. types/phaser.d.ts describes it.

import Phaser from 'phaser';
import { Copies, Library, choose } from './shared/library.js';
import { readFont, readSheet } from './shared/sheets.js';
import { decodeAudio } from './shared/sound.js';
import { readTileMap } from './shared/tiles.js';

/** @import { Loader, Source } from './shared/library.js' */
/** @import { TileMap } from '../../types/phaser.js' */
/** @typedef {Awaited<ReturnType<typeof readTileMap>>} MapData */

/** @type {(source: Source, file?: string) => Promise<ImageBitmap>} */
const bitmapOf = (source, file) => source.bitmap({ premultiplyAlpha: 'premultiply' }, file);

/**
 * Every game object in a game's scenes.
 * @param {Phaser.Game} game
 * @returns {any[]}
 */
function objectsOf(game) {
  /** @type {(object: any) => any[]} */
  const withChildren = (object) => [object, ...(object.list ?? []).flatMap(withChildren)];
  return game.scene.getScenes(false).flatMap((scene) => scene.children?.list.flatMap(withChildren) ?? []);
}

/**
 * Adds a texture, or renews one in place, since game objects and animations hold on to its frames.
 * @param {Phaser.Game} game
 * @param {string} key
 * @param {any[]} images Phaser takes bitmaps, though its types do not say so.
 * @param {object[]} [pages] Each image's frames.
 */
function putTexture(game, key, images, pages) {
  const { textures } = game;
  const add = (/** @type {string} */ name) => /** @type {Phaser.Textures.Texture} */ (
    pages ? textures.addAtlasJSONArray(name, images, pages) : textures.addImage(name, images[0]));
  if (!textures.exists(key)) return add(key);

  const [held, fresh] = /** @type {any[]} */ ([textures.get(key), add(`${key} again`)]);
  const formerSources = held.source;
  textures.removeKey(fresh.key);
  held.source = fresh.source.map((/** @type {any} */ source) => Object.assign(source, { texture: held }));
  held.setFilter(formerSources[0].scaleMode);
  for (const [name, frame] of Object.entries(held.frames)) {
    // One that the game cut itself, or that is gone, keeps its rectangle.
    const source = held.source[frame.sourceIndex] ?? held.source[0];
    Object.assign(frame, fresh.frames[name] ?? { source }, { texture: held });
    if (!fresh.frames[name]) frame.updateUVs();
  }
  for (const [name, frame] of Object.entries(fresh.frames))
    held.frames[name] ??= Object.assign(frame, { texture: held });
  for (const object of objectsOf(game)) {
    if (object.texture === held && (object.type === 'Image' || object.type === 'Sprite')) object.setFrame(object.frame);
    for (const tileset of object.tileset ?? []) {
      if (tileset.image === held) tileset.setImage(held);
    }
  }
  for (const source of formerSources) source.destroy();
  return held;
}

/**
 * @param {Phaser.Game} game
 * @param {string} key
 * @param {{key: string, frame: string, duration: number}[]} frames
 * @param {boolean} loops
 */
function putAnimation(game, key, frames, loops) {
  const players = objectsOf(game).filter(({ anims }) => anims?.isPlaying && anims.currentAnim.key === key);
  const duration = frames.reduce((sum, frame) => sum + frame.duration, 0);
  game.anims.remove(key);
  game.anims.create({ key, frames, duration, repeat: loops ? -1 : 0 });
  for (const player of players) player.play(key);
}

/**
 * Makes Phaser's own layers of a Tiled map's plain grids, and containers of images of all else.
 * @type {(scene: Phaser.Scene, loaded: MapData, keyOf: (file: string) => string) => Omit<TileMap, 'data'>}
 */
function drawMap(scene, { isTiled, data, layers }, keyOf) {
  const parsed = isTiled && Phaser.Tilemaps.Parsers.Tiled.ParseJSONTiled('', structuredClone(data), false);
  const map = parsed ? new Phaser.Tilemaps.Tilemap(scene, parsed) : undefined;
  for (const tileset of map?.tilesets ?? []) {
    // One that Phaser made of an image in a collection has that image's name.
    const set = data.tilesets.find((/** @type {any} */ { firstgid, image }) => image && firstgid === tileset.firstgid);
    tileset.setImage(scene.textures.get(keyOf(set?.image ?? tileset.name)));
  }
  // Phaser puts the tiles of other grids, and tiles that overhang their cells, elsewhere than Tiled does.
  const isPlain = data.orientation === 'orthogonal' && data.tilesets.every((/** @type {any} */ set) =>
    set.tilewidth === data.tilewidth && set.tileheight === data.tileheight && !set.tileoffset);
  let grids = 0;
  const made = layers.map(({ name, isGrid, x, y, alpha, visible, tiles }) => {
    const grid = isGrid && isPlain ? map?.createLayer(grids++, map.tilesets) : undefined;
    if (grid) return grid.setName(name).setVisible(visible);
    return scene.add.container(x, y, tiles.map(({ image, area, ...place }) => {
      const [texture, frame] = [scene.textures.get(keyOf(image)), Object.values(area).join()];
      texture.add(frame, 0, area.x, area.y, area.w, area.h);
      return Object.assign(new Phaser.GameObjects.Image(scene, 0, 0, texture, frame), place);
    })).setName(name).setAlpha(alpha).setVisible(visible);
  });
  return { map, layers: made };
}

/** @type {typeof import('../../types/phaser.js').createAssets} */
export function createAssets(project, game) {
  const library = new Library(project);
  /** @type {Map<string, string>} */
  const keys = new Map();

  /**
   * Loads something that lives in Phaser's caches, where each new version simply takes the place of the last.
   * @type {(kind: Loader<string>['kind'], name: string, put: (source: Source, key: string) => Promise<unknown>)
   *   => Promise<string>}
   */
  const cache = (kind, name, put) => library.load({
    kind,
    async decode(source) {
      const id = `${name}.${kind}`;
      const isTaken = kind !== 'sound' && (game.textures.exists(name) || [...keys.values()].includes(name));
      const key = keys.get(id) ?? (isTaken ? id : name);
      if (kind !== 'sound') keys.set(id, key);
      await put(source, key);
      return key;
    },
    adopt() {},
  }, name);

  /** @type {Map<string, Record<string, string>>} The keys of each atlas's animations. */
  const animationKeys = new Map();

  const atlas = (/** @type {string} */ name) => cache('atlas', name, async (source, key) => {
    const { pages, animations, playOnce } = readSheet(source);
    const images = await Promise.all(pages.map(({ image }) => bitmapOf(source, image)));
    putTexture(game, key, images, pages.map(({ frames }) => ({ frames })));
    for (const [tag, frames] of Object.entries(animations))
      putAnimation(game, `${name}:${tag}`, frames.map((frame) => ({ key, ...frame })), !playOnce.includes(tag));
    animationKeys.set(name, Object.fromEntries(Object.keys(animations).map((tag) => [tag, `${name}:${tag}`])));
  });

  return {
    ...library.controls,
    atlas,
    texture: (name) => cache('texture', name, async (source, key) => putTexture(game, key, [await bitmapOf(source)])),

    async animation(scene, atlasName, name) {
      const key = await atlas(atlasName);
      const animation = choose(animationKeys.get(atlasName) ?? {}, name, atlasName, 'animation');
      return scene.add.sprite(0, 0, key).play(animation);
    },

    font: (name) => cache('font', name, async (source, key) => {
      const { xml, pages } = readFont(source);
      if (pages.length > 1)
        throw new Error(`${name} has ${pages.length} pages, and Phaser takes one. Raise its maxSize.`);
      const texture = putTexture(game, key, [await bitmapOf(source, pages[0])]);
      const data = Phaser.GameObjects.BitmapText.ParseXMLBitmapFont(xml, texture.get('__BASE'));
      game.cache.bitmapFont.add(key, { data, texture: key, frame: '__BASE' });
      for (const text of objectsOf(game).filter((object) => object.fontData && object.font === key))
        Object.assign(text, { fontData: data }).setFontSize(text.fontSize);
    }),

    sound: (name) => cache('sound', name, async (source, key) => {
      // A game without Web Audio has no context.
      if ('context' in game.sound) game.cache.audio.add(key, await decodeAudio(source, game.sound.context));
    }),

    async tilemap(scene, name, level) {
      const keyOf = (/** @type {string} */ file) => `${name}/${file}`;
      const loaded = await library.load({
        kind: 'tilemap',
        async decode(source) {
          const map = await readTileMap(source, level);
          for (const [file, image] of map.images) putTexture(game, keyOf(file), [image]);
          return { ...map, text: JSON.stringify(map.data), maps: /** @type {Copies<TileMap>} */ (new Copies()) };
        },
        adopt: (held, fresh) =>
          held.text !== fresh.text && Object.assign(held, fresh, { maps: held.maps }).maps.renew(),
      }, name, level);

      /** @type {TileMap} */
      const shown = { data: loaded.data, layers: [] };
      let isOver = false;
      // This also keeps it reloading for as long as its scene runs, whether the game holds it or not.
      scene.events.once('shutdown', () => (isOver = Boolean(shown)));
      return loaded.maps.add(shown, () => {
        const former = { ...shown };
        if (isOver || former.layers.some((layer) => !layer.scene)) return;
        Object.assign(shown, drawMap(scene, loaded, keyOf), { data: loaded.data });
        for (const layer of shown.layers) {
          const old = former.layers.find((other) => other.name === layer.name);
          if (!old) continue;
          layer.setDepth(old.depth).setScale(old.scaleX, old.scaleY);
          if (old.parentContainer) old.parentContainer.addAt(layer, old.parentContainer.getIndex(old));
          else scene.children.moveBelow(layer, old);
        }
        for (const layer of former.layers) layer.destroy();
      });
    },
  };
}
