// Where each picture of a Tiled map or an LDtk level goes, for engines that leave that to the game.

import { choose } from './library.js';

/** @import { Source } from './library.js' */

/**
 * @typedef {{x: number, y: number, w: number, h: number}} Area
 * @typedef {{image: string, area: Area}} Picture
 * @typedef {Picture & {x: number, y: number, scaleX: number, scaleY: number, rotation: number, alpha: number}} Tile
 *   Placed by its middle, and scaled before it is turned.
 * @typedef {{name: string, isGrid: boolean, x: number, y: number, alpha: number, visible: boolean, tiles: Tile[]}}
 *   Layer
 */

const Flag = { horizontal: 2 ** 31, vertical: 2 ** 30, diagonal: 2 ** 29, third: 2 ** 28 };
const upright = { scaleX: 1, scaleY: 1, rotation: 0, alpha: 1 };

/**
 * A cell's top left corner.
 * @type {(map: any, column: number, row: number) => [number, number]}
 */
function cellAt({ orientation, tilewidth: w, tileheight: h, height, ...map }, column, row) {
  if (orientation === 'orthogonal') return [column * w, row * h];
  if (orientation === 'isometric') return [(column - row + height - 1) * w / 2, (column + row) * h / 2];
  const side = orientation === 'hexagonal' ? map.hexsidelength : 0;
  const shift = (/** @type {number} */ line) => ((line & 1) === Number(map.staggerindex === 'odd') ? 0.5 : 0);
  return map.staggeraxis === 'x' ? [column * (w + side) / 2, (row + shift(column)) * h]
    : [(column + shift(row)) * w, row * (h + side) / 2];
}

/**
 * The picture that a tile's number stands for, with its flips.
 * @param {any} map
 * @param {number} flagged
 */
function tileOf(map, flagged) {
  const gid = flagged % Flag.third;
  const set = map.tilesets.filter((/** @type {any} */ { firstgid }) => firstgid <= gid).at(-1);
  const id = gid - set.firstgid;
  const { tilewidth: w, tileheight: h, margin = 0, spacing = 0, columns } = set;
  const own = set.image ? undefined : set.tiles.find((/** @type {any} */ tile) => tile.id === id);
  const area = own ? { x: own.x ?? 0, y: own.y ?? 0, w: own.width ?? own.imagewidth, h: own.height ?? own.imageheight }
    : { x: margin + (id % columns) * (w + spacing), y: margin + Math.floor(id / columns) * (h + spacing), w, h };
  const [scaleX, scaleY] = [flagged & Flag.horizontal ? -1 : 1, flagged & Flag.vertical ? -1 : 1];
  const tile = { ...upright, image: (own ?? set).image, area, scaleX, scaleY };
  if (map.orientation === 'hexagonal')
    tile.rotation = ((flagged & Flag.diagonal ? 1 : 0) + (flagged & Flag.third ? 2 : 0)) * Math.PI / 3;
  else if (flagged & Flag.diagonal) Object.assign(tile, { scaleX: scaleY, scaleY: -scaleX, rotation: Math.PI / 2 });
  return { tile, set, offset: set.tileoffset ?? { x: 0, y: 0 } };
}

/** @type {(map: any, layer: any) => Tile[]} */
function gridTiles(map, layer) {
  /** @type {[number, number, number][]} */
  const cells = [];
  for (const { x = 0, y = 0, width, data } of layer.chunks ?? [layer]) {
    for (const [i, gid] of data.entries()) {
      if (gid) cells.push([...cellAt(map, x + (i % width), y + Math.floor(i / width)), gid]);
    }
  }
  const order = map.orientation === 'orthogonal' ? map.renderorder ?? '' : '';
  const [right, down] = [order.startsWith('left') ? -1 : 1, order.endsWith('up') ? -1 : 1];
  return cells.sort((a, b) => down * (a[1] - b[1]) || right * (a[0] - b[0])).map(([x, y, gid]) => {
    const { tile, offset } = tileOf(map, gid);
    const [w, h] = tile.rotation === Math.PI / 2 ? [tile.area.h, tile.area.w] : [tile.area.w, tile.area.h];
    return { ...tile, x: x + offset.x + w / 2, y: y + offset.y + map.tileheight - h / 2 };
  });
}

/** @type {(map: any, layer: any) => Tile[]} */
function objectTiles(map, layer) {
  const isIsometric = map.orientation === 'isometric';
  /** @type {any[]} */
  const objects = layer.objects.filter((/** @type {any} */ { gid, visible }) => gid && visible !== false);
  if (layer.draworder !== 'index') objects.sort((a, b) => a.y - b.y);
  return objects.map(({ gid, x, y, width, height, rotation: degrees = 0 }) => {
    const { tile, set, offset } = tileOf(map, gid);
    const [w, h] = [width || tile.area.w, height || tile.area.h];
    const [scaleX, scaleY, rotation] = [w / tile.area.w, h / tile.area.h, degrees * Math.PI / 180];
    const alignment = set.objectalignment?.replace('unspecified', '') || (isIsometric ? 'bottom' : 'bottomleft');
    const side = (/** @type {string} */ low, /** @type {string} */ high) =>
      (Number(alignment.includes(low)) - Number(alignment.includes(high))) / 2;
    const [dx, dy] = [side('left', 'right') * w + offset.x * scaleX, side('top', 'bottom') * h + offset.y * scaleY];
    const [left, top] = isIsometric ? cellAt(map, x / map.tileheight, y / map.tileheight) : [x, y];
    return {
      ...tile, rotation: tile.rotation + rotation, scaleX: tile.scaleX * scaleX, scaleY: tile.scaleY * scaleY,
      x: left + (isIsometric ? map.tilewidth / 2 : 0) + dx * Math.cos(rotation) - dy * Math.sin(rotation),
      y: top + dx * Math.sin(rotation) + dy * Math.cos(rotation),
    };
  });
}

/**
 * Layers in groups are named `group/layer`.
 * @type {(map: any, group: any, outer: Omit<Layer, 'tiles' | 'isGrid'>) => Layer[]}
 */
function tiledLayers(map, group, outer) {
  return group.layers.flatMap((/** @type {any} */ layer) => {
    const own = {
      name: outer.name + layer.name, x: outer.x + (layer.offsetx ?? 0), y: outer.y + (layer.offsety ?? 0),
      alpha: outer.alpha * (layer.opacity ?? 1), visible: outer.visible && layer.visible !== false,
    };
    if (layer.type === 'group') return tiledLayers(map, layer, { ...own, name: `${own.name}/` });
    if (layer.type === 'tilelayer') return { ...own, isGrid: true, tiles: gridTiles(map, layer) };
    if (layer.type === 'objectgroup') return { ...own, isGrid: false, tiles: objectTiles(map, layer) };
    const [w, h] = [layer.imagewidth, layer.imageheight];
    const picture = { ...upright, image: layer.image, area: { x: 0, y: 0, w, h }, x: w / 2, y: h / 2 };
    return { ...own, isGrid: false, tiles: layer.image ? [picture] : [] };
  });
}

/** @type {(level: any) => Layer[]} */
function ldtkLayers(level) {
  /** @type {Layer[]} */
  const layers = [...level.layerInstances].reverse().map((layer) => {
    const size = layer.__gridSize;
    const tiles = [...layer.gridTiles, ...layer.autoLayerTiles].map(({ px, src, f, a = 1 }) => ({
      image: layer.__tilesetRelPath, area: { x: src[0], y: src[1], w: size, h: size },
      x: px[0] + size / 2, y: px[1] + size / 2, scaleX: f & 1 ? -1 : 1, scaleY: f & 2 ? -1 : 1, rotation: 0, alpha: a,
    }));
    return {
      name: layer.__identifier, isGrid: false, x: layer.__pxTotalOffsetX, y: layer.__pxTotalOffsetY,
      alpha: layer.__opacity, visible: layer.visible !== false, tiles: layer.__tilesetRelPath ? tiles : [],
    };
  });
  if (!level.bgRelPath || !level.__bgPos) return layers;
  const { topLeftPx: [x, y], scale: [scaleX, scaleY], cropRect: [left, top, w, h] } = level.__bgPos;
  const picture = {
    ...upright, image: level.bgRelPath, area: { x: left, y: top, w, h }, scaleX, scaleY,
    x: w * scaleX / 2, y: h * scaleY / 2,
  };
  return [{ name: 'background', isGrid: false, x, y, alpha: 1, visible: true, tiles: [picture] }, ...layers];
}

/** @type {(source: Source, project: any, name: string | undefined) => any} */
function ldtkLevel(source, project, name) {
  /** @type {any[]} */
  const levels = [project, ...project.worlds ?? []].flatMap((world) => world.levels);
  const byName = Object.fromEntries(levels.map((level) => [level.identifier, level]));
  const level = choose(byName, name ?? levels[0]?.identifier, source.resource.name, 'level');
  return level.layerInstances ? level : source.json(level.externalRelPath);
}

/**
 * A map's JSON (of LDtk, one level's), its layers from the bottom up, and its images, premultiplied.
 * @param {Source} source
 * @param {string} [levelName] By default LDtk's first level.
 */
export async function readTileMap(source, levelName) {
  const json = source.json();
  const isTiled = 'tilesets' in json;
  const data = isTiled ? json : ldtkLevel(source, json, levelName);
  const top = { name: '', x: 0, y: 0, alpha: 1, visible: true };
  const layers = isTiled ? tiledLayers(data, data, top) : ldtkLayers(data);
  const tiles = layers.flatMap((layer) => layer.tiles);
  // A game may place tiles that the map does not use yet.
  const pictures = [...tiles, ...(data.tilesets ?? []).flatMap((/** @type {any} */ set) => [set, ...set.tiles ?? []])];
  /** @type {Set<string>} */
  const files = new Set(pictures.map(({ image }) => image).filter(Boolean));
  const images = new Map(await Promise.all([...files].map(async (file) =>
    /** @type {const} */ ([file, await source.bitmap({ premultiplyAlpha: 'premultiply' }, file)]))));
  // Before Tiled 1.11, an image layer did not give its size.
  for (const tile of tiles.filter(({ area }) => !area.w)) {
    const { width, height } = /** @type {ImageBitmap} */ (images.get(tile.image));
    Object.assign(tile, { x: width / 2, y: height / 2, area: { x: 0, y: 0, w: width, h: height } });
  }
  return { isTiled, data, layers, images };
}
