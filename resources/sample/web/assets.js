/** @import { Resource } from '/kiln/kiln.js' */

/**
 * @typedef {{x: number, y: number, w: number, h: number}} Area
 * @typedef {{page: ImageBitmap, frame: Area, spriteSourceSize: Area, sourceSize: Area, duration?: number}} Sprite
 */

/**
 * Enough of Tiled's format for a map of tile layers with one tileset.
 * @param {any} map
 * @param {ImageBitmap} tiles
 */
function drawMap({ width, height, tilewidth: w, tileheight: h, tilesets: [{ columns }], layers }, tiles) {
  const canvas = new OffscreenCanvas(width * w, height * h);
  for (const { data = [] } of layers) {
    for (const [cell, number] of data.entries()) {
      if (number === 0) continue;
      canvas.getContext('2d')?.drawImage(tiles, (number - 1) % columns * w, Math.floor((number - 1) / columns) * h, w, h,
        cell % width * w, Math.floor(cell / width) * h, w, h);
    }
  }
  return canvas;
}

/** Resources, decoded. The game asks for them by name each time, so a reloaded one shows at once. */
export class Assets {
  /** @type {Map<string, ImageBitmap>} */
  textures = new Map();
  /** @type {Map<string, Sprite>} */
  sprites = new Map();
  /** @type {Map<string, string[]>} */
  #animations = new Map();
  /** @type {Map<string, OffscreenCanvas>} */
  maps = new Map();
  /** @type {Map<string, AudioBufferSourceOptions>} */
  #sounds = new Map();
  #audio = new AudioContext();

  /** @param {Resource} resource */
  async take(resource) {
    if (resource.type === 'texture') {
      this.textures.set(resource.name, await createImageBitmap(resource.blob('.png')));
    } else if (resource.type === 'sound') {
      const buffer = await this.#audio.decodeAudioData(await resource.blob('.opus').arrayBuffer());
      const { sampleRate, loops: [{ start, end } = { start: 0, end: 0 }] } = resource.json();
      this.#sounds.set(resource.name, { buffer, loopStart: start / sampleRate, loopEnd: end / sampleRate });
    } else if (resource.type === 'atlas') {
      const page = await createImageBitmap(resource.blob('.png'));
      const { frames, animations } = resource.json();
      for (const [name, sprite] of Object.entries(frames)) this.sprites.set(name, { ...sprite, page });
      for (const [name, played] of Object.entries(animations)) this.#animations.set(name, played);
    } else if (resource.type === 'tilemap') {
      this.maps.set(resource.name, drawMap(resource.json(), await createImageBitmap(resource.blob('.png'))));
    }
  }

  /**
   * The sprite that a looping animation shows at a time.
   * @param {string} animation
   * @param {number} seconds
   */
  frameOf(animation, seconds) {
    const frames = this.#animations.get(animation) ?? [];
    const durations = frames.map((name) => this.sprites.get(name)?.duration ?? 125);
    let left = seconds * 1000 % durations.reduce((sum, duration) => sum + duration, 0);
    return frames.find((_, index) => (left -= durations[index]) < 0) ?? '';
  }

  /** @param {Resource} resource */
  drop({ name, type }) {
    if (type === 'texture') this.textures.delete(name);
    else if (type === 'sound') this.#sounds.delete(name);
  }

  /** @param {string} name */
  play(name, { loop = false } = {}) {
    const sound = this.#sounds.get(name);
    if (!sound) return undefined;
    const source = new AudioBufferSourceNode(this.#audio, { ...sound, loop });
    source.connect(this.#audio.destination);
    source.start();
    return source;
  }
}
