// Kiln's resources as three.js's objects. types/three.d.ts describes it.

import {
  AnimationMixer, CubeTexture, DataTexture, Group, HalfFloatType, LinearFilter, LinearMipmapLinearFilter,
  LinearSRGBColorSpace, LoopOnce, Mesh, NoColorSpace, RGBAFormat, SRGBColorSpace, Texture, UnsignedByteType,
} from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { readCubeMap, readKtx2 } from './shared/ktx2.js';
import { Copies, Library, choose } from './shared/library.js';
import { sounds } from './shared/sound.js';

/** @import { Object3D } from 'three' */
/** @import { GLTF } from 'three/addons/loaders/GLTFLoader.js' */
/** @import { Loader } from './shared/library.js' */
/** @import { Entity, PlayOptions } from '../../types/adapter.js' */

/**
 * @template {Texture} Kind
 * @param {Kind} texture
 * @param {ReturnType<typeof readKtx2>} image
 */
function withFormatOf(texture, { isHalfFloat, isSrgb }) {
  return Object.assign(texture, {
    format: RGBAFormat, type: isHalfFloat ? HalfFloatType : UnsignedByteType,
    colorSpace: isSrgb ? SRGBColorSpace : LinearSRGBColorSpace,
    generateMipmaps: true, minFilter: LinearMipmapLinearFilter, magFilter: LinearFilter, needsUpdate: true,
  });
}

/** @type {(held: Texture, fresh: Texture & {isDataTexture?: boolean}) => void} */
function adoptTexture(held, { image, type, colorSpace, isDataTexture }) {
  // Its storage on the GPU has a fixed size.
  held.dispose();
  Object.assign(held, { image, isDataTexture }, type !== held.type && { type, colorSpace }, { needsUpdate: true });
}

/** @type {(isData: boolean) => Loader<Texture>} */
const textures = (isData) => ({
  kind: 'texture',
  async decode(source) {
    if (source.mainFile.endsWith('.ktx2')) {
      const image = readKtx2(source);
      const texture = new DataTexture(image.faces[0], image.width, image.height);
      return withFormatOf(Object.assign(texture, { flipY: true }), image);
    }
    // A bitmap takes no notice of `flipY`, so it is turned here as TextureLoader's images are.
    const texture = new Texture(await source.bitmap({ imageOrientation: 'flipY', premultiplyAlpha: 'none' }));
    const colorSpace = isData ? NoColorSpace : SRGBColorSpace;
    return Object.assign(texture, { flipY: false, colorSpace, needsUpdate: true });
  },
  adopt: adoptTexture,
});

/** @type {Loader<CubeTexture>} */
const cubeMaps = {
  kind: 'texture',
  async decode(source) {
    const image = readCubeMap(source);
    const faces = image.faces.map((face) => new DataTexture(face, image.width, image.height));
    return withFormatOf(new CubeTexture(faces), image);
  },
  adopt: adoptTexture,
};

/** @param {Object3D} root */
function dispose(root) {
  root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    object.geometry.dispose();
    for (const material of [object.material].flat()) {
      for (const value of Object.values(material)) {
        if (value instanceof Texture) value.dispose();
      }
      material.dispose();
    }
  });
}

/**
 * A model, or a level's tree with its meshes, if it has any.
 * @type {(kind: 'model' | 'level') => Loader<{gltf?: GLTF, entities: Entity[], copies: Copies<Group>}>}
 */
const scenes = (kind) => ({
  kind,
  async decode(source) {
    const file = [...source.resource.files.keys()].find((name) => name.endsWith('.glb'));
    const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
    const gltf = file ? await loader.parseAsync(source.bytes(file).slice().buffer, '') : undefined;
    return { gltf, entities: kind === 'level' ? source.json().entities : [], copies: new Copies() };
  },
  async adopt(held, { gltf, entities }) {
    const former = held.gltf;
    await Object.assign(held, { gltf, entities }).copies.renew();
    if (former) dispose(former.scene);
  },
});

/** @type {typeof import('../../types/three.js').createAssets} */
export function createAssets(project) {
  const library = new Library(project);

  /** @param {string} name */
  async function model(name) {
    const loaded = await library.load(scenes('model'), name);
    /** @type {[string, PlayOptions] | undefined} */
    let playing;
    /** @type {Object3D | undefined} */
    let content;
    const root = Object.assign(new Group(), { name });
    const result = Object.assign(root, {
      mixer: new AnimationMixer(root),
      /** @type {import('../../types/three.js').Model['play']} */
      play(clipName, options = {}) {
        const clips = Object.fromEntries(root.animations.map((each) => [each.name, each]));
        const clip = choose(clips, clipName, name, 'animation');
        playing = [clipName, options];
        const action = result.mixer.stopAllAction().clipAction(clip);
        if (options.loop === false) Object.assign(action, { loop: LoopOnce, clampWhenFinished: true });
        return action.play();
      },
    });
    await loaded.copies.add(root, () => {
      if (!loaded.gltf) return;
      result.mixer.stopAllAction().uncacheRoot(root);
      content?.removeFromParent();
      root.add(content = clone(loaded.gltf.scene));
      root.animations = loaded.gltf.animations;
      if (playing && root.animations.some((clip) => clip.name === playing?.[0])) result.play(...playing);
    });
    return result;
  }

  /** @param {string} name */
  async function level(name) {
    const loaded = await library.load(scenes('level'), name);
    /** @type {Map<string, Group>} */
    const entities = new Map();
    const root = Object.assign(new Group(), { name, entities });
    await loaded.copies.add(root, async () => {
      const meshes = loaded.gltf?.scene.clone().children.slice() ?? [];
      /** @type {Group[]} */
      const nodes = [];
      for (const entity of loaded.entities) {
        const node = Object.assign(new Group(), { name: entity.name, visible: entity.visible, userData: entity });
        node.position.fromArray(entity.location);
        node.quaternion.fromArray(entity.orientation ?? [0, 0, 0, 1]);
        if (entity.parent !== null) nodes[entity.parent].add(node);
        // The file has each mesh at its place in the world.
        if (entity.geometry?.mesh !== undefined) node.attach(meshes[entity.geometry.mesh]);
        if (entity.geometry?.resource) node.add(await model(entity.geometry.resource));
        nodes.push(node);
      }
      [...entities.values()][0]?.removeFromParent();
      entities.clear();
      for (const node of nodes) entities.set(node.name, node);
      root.add(nodes[0]);
    });
    return root;
  }

  return {
    ...library.controls,
    model,
    level,
    texture: (name, { data = false } = {}) => library.load(textures(data), name, data ? 'data' : ''),
    cubeMap: (name) => library.load(cubeMaps, name, 'cube'),
    sound: (name) => library.load(sounds, name),
  };
}
