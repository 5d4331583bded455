/** @import { Resource } from '/kiln/kiln.js' */

/**
 * @typedef {{x: number, y: number, w: number, h: number}} Area
 * @typedef {{page: ImageBitmap, frame: Area, spriteSourceSize: Area, sourceSize: Area}} Sprite
 */

/** Resources, decoded. The game asks for them by name each time, so a reloaded one shows at once. */
export class Assets {
  /** @type {Map<string, ImageBitmap>} */
  textures = new Map();
  /** @type {Map<string, Sprite>} */
  sprites = new Map();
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
      for (const [name, sprite] of Object.entries(resource.json().frames)) this.sprites.set(name, { ...sprite, page });
    }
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
