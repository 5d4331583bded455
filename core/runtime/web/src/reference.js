// References, as Kiln's outputs hold them: `[Package:]name[.tag…][.type]`.

/** People write the extension of the file that they see as often as the type, and Kiln keeps what they wrote. */
const sourceExtensions = new Map(Object.entries({
  texture: 'png jpg jpeg tga bmp tif tiff webp psd psb kra xcf svg exr hdr',
  model: 'glb gltf fbx obj dae blend',
  sound: 'wav ogg opus flac mp3 aif aiff aifc',
  atlas: 'ase aseprite',
  font: 'ttf otf ttc',
  level: 'map',
  tilemap: 'tmx tmj ldtk',
  strings: 'csv tsv po pot xlsx ods',
}).map(([type, extensions]) => [type, extensions.split(' ')]));

/**
 * @param {string} reference
 * @param {(name: string) => boolean} isPackage
 */
export function parseReference(reference, isPackage) {
  const text = reference.trim().normalize('NFC').replaceAll('\\', '/');
  const prefix = text.slice(0, Math.max(text.indexOf(':'), 0));
  const packageName = isPackage(prefix) ? prefix : undefined;
  const path = packageName ? text.slice(prefix.length + 1) : text;
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const [base, ...words] = path.slice(folder.length).split('.');
  return { packageName, name: folder + base, words: words.filter(Boolean).map((word) => word.toLowerCase()) };
}

/**
 * Whether a resource has the tags and the type that follow a reference's name.
 * @param {import('../types/kiln.js').ResourceId} resource
 * @param {string[]} words
 */
export function answersTo({ type, tags }, words) {
  const namesType = (/** @type {string} */ word) =>
    word === type.toLowerCase() || sourceExtensions.get(type)?.includes(word);
  return words.every((word, i) =>
    tags.some((tag) => tag.toLowerCase() === word) || (i === words.length - 1 && namesType(word)));
}
