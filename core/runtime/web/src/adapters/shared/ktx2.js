// The KTX2 files that need no GPU extension: cube maps and high ranges, which no browser's picture format holds.

import { decodeFrame } from '../../zstd/frame.js';

/** @import { Source } from './library.js' */

const Format = { rgba8: 37, rgba8Srgb: 43, rgba16f: 97 };
const Supercompression = { none: 0, zstd: 2 };
const levelIndexOffset = 80;

/**
 * The top level of each face, as RGBA with the top row first.
 * @param {Source} source
 */
export function readKtx2(source) {
  const bytes = source.bytes();
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [format, , width, height, , , faceCount, , scheme] =
    Array.from({ length: 9 }, (_, i) => view.getUint32(12 + 4 * i, true));
  if (!source.mainFile.endsWith('.ktx2') || !Object.values(Format).includes(format)
    || !Object.values(Supercompression).includes(scheme)) throw source.wrongProfile(source.mainFile);

  const [offset, length, size] = [0, 8, 16].map((at) => Number(view.getBigUint64(levelIndexOffset + at, true)));
  const stored = bytes.subarray(offset, offset + length);
  const level = scheme === Supercompression.zstd ? decodeFrame(stored, size) : stored;
  const isHalfFloat = format === Format.rgba16f;
  const faces = Array.from({ length: faceCount }, (_, i) => {
    const face = level.slice(i * size / faceCount, (i + 1) * size / faceCount);
    return isHalfFloat ? new Uint16Array(face.buffer) : face;
  });
  return { width, height, faces, isHalfFloat, isSrgb: format === Format.rgba8Srgb };
}

/** @param {Source} source */
export function readCubeMap(source) {
  const image = source.mainFile.endsWith('.ktx2') ? readKtx2(source) : undefined;
  if (image?.faces.length === 6) return image;
  throw new Error(`${source.resource.name} is not a cube map. Give it {"texture": {"shape": "cube"}}.`);
}
