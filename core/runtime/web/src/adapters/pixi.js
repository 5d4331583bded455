// Kiln's resources as PixiJS 8's objects. types/pixi.d.ts describes it.

import {
  AnimatedSprite, BitmapFont, Cache, Container, ImageSource, Rectangle, Sprite, Spritesheet, TextStyle, Texture,
  bitmapFontXMLStringParser,
} from 'pixi.js';
import { Copies, Library, choose } from './shared/library.js';
import { readFont, readSheet } from './shared/sheets.js';
import { sounds } from './shared/sound.js';
import { readTileMap } from './shared/tiles.js';

/** @import { Loader, Source } from './shared/library.js' */
/** @import { Atlas } from '../../types/pixi.js' */

let fontCount = 0;

/** @param {ImageBitmap} resource Premultiplied, which Pixi must be told, or it would do so again. */
const sourceOf = (resource) => new ImageSource({ resource, alphaMode: 'premultiplied-alpha' });

/** @type {(source: Source, file?: string) => Promise<Texture>} */
const textureOf = async (source, file) =>
  new Texture({ source: sourceOf(await source.bitmap({ premultiplyAlpha: 'premultiply' }, file)), dynamic: true });

/** @type {(held: Texture, fresh: Texture) => void} */
function adoptTexture(held, fresh) {
  if (held.destroyed) return;
  const former = held.source;
  fresh.source.style = former.style;
  fresh.source.autoGenerateMipmaps = former.autoGenerateMipmaps;
  const { source, frame, orig, trim, rotate, defaultAnchor, defaultBorders } = fresh;
  Object.assign(held, { frame, orig, trim, rotate, defaultAnchor, defaultBorders, source });
  held.update();
  former.unload();
}

/** @type {Loader<Texture>} */
const textures = { kind: 'texture', decode: textureOf, adopt: adoptTexture };

/** @type {Loader<Atlas & {sprites: Copies<AnimatedSprite>}>} */
const atlases = {
  kind: 'atlas',
  async decode(source) {
    const { pages, animations, playOnce } = readSheet(source);
    /** @type {Record<string, Texture>} */
    const frames = Object.create(null);
    for (const page of pages) {
      /** @type {any} */
      const data = { meta: { scale: page.scale }, frames: Object.fromEntries(page.frames.map((f) => [f.filename, f])) };
      Object.assign(frames, await new Spritesheet(await textureOf(source, page.image), data).parse());
    }
    for (const texture of Object.values(frames)) texture.dynamic = true;
    return {
      textures: frames,
      animations: Object.fromEntries(Object.entries(animations).map(([name, list]) =>
        [name, list.map(({ frame, duration }) => ({ texture: frames[frame], time: duration }))])),
      playOnce,
      sprites: new Copies(),
    };
  },
  adopt(held, fresh) {
    /** @type {Map<Texture, Texture>} */
    const kept = new Map();
    for (const [name, texture] of Object.entries(fresh.textures)) {
      if (held.textures[name]) adoptTexture(held.textures[name], texture);
      kept.set(texture, held.textures[name] ??= texture);
    }
    for (const [name, list] of Object.entries(fresh.animations))
      held.animations[name] = list.map(({ texture, time }) => ({ texture: kept.get(texture) ?? texture, time }));
    held.playOnce = fresh.playOnce;
    return held.sprites.renew();
  },
};

/** @type {Loader<{family: string, size: number, styles: Copies<TextStyle>}>} */
const fonts = {
  kind: 'font',
  async decode(source) {
    // Always through XML: Pixi's reader of the text form misses distance fields, and takes "5f1c….png" for 5.
    const { xml, pages } = readFont(source);
    const data = bitmapFontXMLStringParser.parse(new XMLSerializer().serializeToString(xml));
    // A name of its own each time, since Pixi remembers layouts by it.
    data.fontFamily = `kiln-font-${++fontCount}`;
    const font = new BitmapFont({ data, textures: await Promise.all(pages.map((file) => textureOf(source, file))) });
    Cache.set(`${data.fontFamily}-bitmap`, font);
    return { family: data.fontFamily, size: data.fontSize, styles: new Copies() };
  },
  adopt: (held, { family, size }) => Object.assign(held, { family, size }).styles.renew(),
};

/** @type {(level?: string) => Loader<Awaited<ReturnType<typeof readTileMap>> & {maps: Copies<Container>}>} */
const tileMaps = (level) => ({
  kind: 'tilemap',
  decode: async (source) => ({ ...await readTileMap(source, level), maps: new Copies() }),
  adopt: (held, fresh) => Object.assign(held, fresh, { maps: held.maps }).maps.renew(),
});

/** @param {Awaited<ReturnType<typeof readTileMap>>} map */
function drawLayers({ layers, images }) {
  const sources = new Map([...images].map(([file, bitmap]) => [file, sourceOf(bitmap)]));
  /** @type {Record<string, Texture>} */
  const frames = {};
  return layers.map(({ name, x, y, alpha, visible, tiles }) => {
    const layer = new Container({ label: name, x, y, alpha, visible });
    for (const { image, area, scaleX, scaleY, ...place } of tiles) {
      const texture = frames[[image, ...Object.values(area)].join()] ??=
        new Texture({ source: sources.get(image), frame: new Rectangle(area.x, area.y, area.w, area.h) });
      layer.addChild(new Sprite({ ...place, texture, anchor: 0.5, scale: { x: scaleX, y: scaleY } }));
    }
    return layer;
  });
}

/** @type {typeof import('../../types/pixi.js').createAssets} */
export function createAssets(project) {
  const library = new Library(project);
  return {
    ...library.controls,
    texture: (name) => library.load(textures, name),
    atlas: (name) => library.load(atlases, name),
    sound: (name) => library.load(sounds, name),

    async animation(atlasName, name) {
      const atlas = await library.load(atlases, atlasName);
      let shown = choose(atlas.animations, name, atlasName, 'animation');
      const sprite = new AnimatedSprite({ textures: shown, loop: !atlas.playOnce.includes(name), updateAnchor: true });
      sprite.play();
      return atlas.sprites.add(sprite, () => {
        // The game may have given it other frames since.
        if (sprite.destroyed || sprite.textures[0] !== shown[0].texture || shown === atlas.animations[name]) return;
        const { playing } = sprite;
        sprite.textures = shown = atlas.animations[name];
        if (playing) sprite.play();
      });
    },

    async font(name, options = {}) {
      const font = await library.load(fonts, name);
      const style = new TextStyle({ fill: 'white', ...options });
      return font.styles.add(style, () =>
        Object.assign(style, { fontFamily: font.family, fontSize: options.fontSize ?? font.size }));
    },

    async tilemap(name, level) {
      const loaded = await library.load(tileMaps(level), name, level);
      /** @type {Container[]} */
      let layers = [];
      const map = Object.assign(new Container({ label: name }), { data: loaded.data });
      await loaded.maps.add(map, () => {
        if (map.destroyed) return;
        // Each takes its forerunner's place among whatever the game has put in between.
        const places = layers.map((layer) => map.children.indexOf(layer));
        for (const layer of layers) layer.destroy({ children: true, texture: true, textureSource: true });
        layers = drawLayers(loaded);
        for (const [i, layer] of layers.entries())
          map.addChildAt(layer, Math.min(Math.max(places[i] ?? Infinity, 0), map.children.length));
        map.data = loaded.data;
      });
      return map;
    },
  };
}
