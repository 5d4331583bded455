// What the 2D adapters read alike: sprite sheets and BMFont.

/** @import { Source } from './library.js' */
/** @typedef {{image: string, scale?: number | string, frames: {filename: string, duration?: number}[]}} Page */

const defaultFrameTime = 100;

/**
 * Every page with its frames, and each animation as frames' names with their milliseconds.
 * @param {Source} source
 */
export function readSheet(source) {
  const { textures, frames, meta, animations = {} } = source.json();
  const listed = () => (Array.isArray(frames) ? frames
    : Object.entries(frames).map(([filename, frame]) => ({ ...frame, filename })));
  /** @type {Page[]} */
  const pages = textures ?? [{ ...meta, frames: listed() }];
  const times = new Map(pages.flatMap((page) => page.frames.map(({ filename, duration }) => [filename, duration])));
  const timed = (/** @type {string} */ frame) => ({ frame, duration: times.get(frame) ?? defaultFrameTime });
  /** @type {[string, string[]][]} */
  const lists = Object.entries(animations);
  return {
    pages,
    animations: Object.fromEntries(lists.map(([name, list]) => [name, list.map(timed)])),
    /** @type {string[]} */
    playOnce: meta?.playOnce ?? [],
  };
}

/**
 * A font's description as XML, in whichever of its two forms it came, and its pages' files.
 * @param {Source} source
 */
export function readFont(source) {
  const text = source.text();
  const xml = new DOMParser().parseFromString(/^\s*</.test(text) ? text : '<font/>', 'text/xml');
  for (const [, tag, rest] of /^\s*</.test(text) ? [] : text.matchAll(/^([a-zA-Z]+) (.*)/gm)) {
    const element = xml.documentElement.appendChild(xml.createElement(tag));
    for (const [, name, quoted, plain] of rest.matchAll(/([a-zA-Z]+)=(?:"([^"]*)"|(\S*))/g))
      element.setAttribute(name, quoted ?? plain);
  }
  return { xml, pages: Array.from(xml.querySelectorAll('page'), (page) => page.getAttribute('file') ?? '') };
}
