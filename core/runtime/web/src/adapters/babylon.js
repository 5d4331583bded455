// Kiln's resources as Babylon.js's objects. types/babylon.d.ts describes it.

import { Constants } from '@babylonjs/core/Engines/constants.js';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import { RawCubeTexture } from '@babylonjs/core/Materials/Textures/rawCubeTexture.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Quaternion } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { registerGLTFExtension, unregisterGLTFExtension } from '@babylonjs/loaders/glTF/2.0/index.js';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { readCubeMap, readKtx2 } from './shared/ktx2.js';
import { Copies, Library, choose } from './shared/library.js';
import { sounds } from './shared/sound.js';

/** @import { AssetContainer, InstantiatedEntries } from '@babylonjs/core/assetContainer.js' */
/** @import { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js' */
/** @import { Scene } from '@babylonjs/core/scene.js' */
/** @import { Loader } from './shared/library.js' */
/** @import { Entity, PlayOptions } from '../../types/adapter.js' */
/** @import { Model } from '../../types/babylon.js' */

// Babylon's own reader of this extension fetches its decoder from Babylon's servers, so a game would not start offline.
const meshopt = 'EXT_meshopt_compression';
unregisterGLTFExtension(meshopt);
registerGLTFExtension(meshopt, true, (loader) => {
  /** @type {Map<object, Promise<Uint8Array>>} */
  const decoded = new Map();
  /** @type {(context: string, view: any) => Promise<Uint8Array>} */
  const decode = async (context, { buffer, byteOffset = 0, byteLength, count, byteStride, mode, filter }) => {
    const { buffers = [] } = loader.gltf;
    const view = await loader.loadBufferAsync(context, buffers[buffer], byteOffset, byteLength);
    await MeshoptDecoder.ready;
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    return MeshoptDecoder.decodeGltfBufferAsync(count, byteStride, bytes, mode, filter);
  };
  return {
    name: meshopt,
    enabled: loader.isExtensionUsed(meshopt),
    dispose: () => decoded.clear(),
    loadBufferViewAsync(context, view) {
      const packed = view.extensions?.[meshopt];
      if (packed && !decoded.has(view)) decoded.set(view, decode(context, packed));
      return decoded.get(view) ?? null;
    },
  };
});

/** @param {{isHalfFloat: boolean}} image */
const typeOf = ({ isHalfFloat }) =>
  (isHalfFloat ? Constants.TEXTURETYPE_HALF_FLOAT : Constants.TEXTURETYPE_UNSIGNED_BYTE);

/** @type {(held: BaseTexture, fresh: BaseTexture) => void} */
function adoptTexture(held, fresh) {
  const { samplingMode, gammaSpace } = held;
  // What is on the GPU changes hands, since materials hold on to the texture itself.
  [held._texture, fresh._texture] = [fresh._texture, held._texture];
  held.updateSamplingMode(samplingMode);
  held.gammaSpace = gammaSpace;
  fresh.dispose();
}

/** @type {(scene: Scene, isData: boolean) => Loader<Texture>} */
const textures = (scene, isData) => ({
  kind: 'texture',
  async decode(source) {
    const { name } = source.resource;
    if (source.mainFile.endsWith('.ktx2')) {
      const image = readKtx2(source);
      const texture = RawTexture.CreateRGBATexture(image.faces[0], image.width, image.height, scene, true, true,
        Constants.TEXTURE_TRILINEAR_SAMPLINGMODE, typeOf(image));
      return Object.assign(texture, { name, gammaSpace: image.isSrgb });
    }
    const url = URL.createObjectURL(source.picture());
    return new Promise((resolve, reject) => {
      /** @type {Texture} */
      const texture = new Texture(url, scene, {
        gammaSpace: !isData,
        onLoad: () => resolve(Object.assign(texture, { name })),
        onError: (message) => reject(new Error(message)),
      });
      texture.onDisposeObservable.addOnce(() => URL.revokeObjectURL(url));
    });
  },
  adopt: adoptTexture,
});

/** @type {(scene: Scene) => Loader<RawCubeTexture>} */
const cubeMaps = (scene) => ({
  kind: 'texture',
  async decode(source) {
    const image = readCubeMap(source);
    const texture =
      new RawCubeTexture(scene, image.faces, image.width, Constants.TEXTUREFORMAT_RGBA, typeOf(image), true);
    return Object.assign(texture, { name: source.resource.name, gammaSpace: image.isSrgb });
  },
  adopt: adoptTexture,
});

/**
 * A model, or a level's tree with its meshes, if it has any.
 * @type {(scene: Scene, kind: 'model' | 'level') =>
 *   Loader<{container?: AssetContainer, entities: Entity[], copies: Copies<TransformNode>}>}
 */
const scenes = (scene, kind) => ({
  kind,
  async decode(source) {
    const file = [...source.resource.files.keys()].find((name) => name.endsWith('.glb'));
    const options = { pluginExtension: '.glb', pluginOptions: { gltf: { animationStartMode: 0 } } };
    const container = file ? await LoadAssetContainerAsync(source.bytes(file).slice(), scene, options) : undefined;
    return { container, entities: kind === 'level' ? source.json().entities : [], copies: new Copies() };
  },
  async adopt(held, { container, entities }) {
    const former = held.container;
    await Object.assign(held, { container, entities }).copies.renew();
    former?.dispose();
  },
});

/**
 * A copy of a file's nodes below `parent`, in glTF's own space.
 * @type {(container: AssetContainer | undefined, parent: TransformNode) => InstantiatedEntries | undefined}
 */
function instantiate(container, parent) {
  const copy = container?.instantiateModelsToScene((name) => name, false, { doNotInstantiate: true });
  for (const top of /** @type {TransformNode[]} */ (copy?.rootNodes ?? [])) {
    Object.assign(top, { parent, rotationQuaternion: Quaternion.Identity() }).scaling.setAll(1);
  }
  return copy;
}

/**
 * Gives a node the turn and the mirror with which Babylon's loader brings glTF's space into a left-handed scene.
 * @param {TransformNode} node
 */
function fromGltfSpace(node) {
  if (node.getScene().useRightHandedSystem) return;
  node.rotationQuaternion = new Quaternion(0, 1, 0, 0);
  node.scaling.z = -1;
}

/** @type {typeof import('../../types/babylon.js').createAssets} */
export function createAssets(project, scene) {
  const library = new Library(project);

  /** @type {(name: string, isInLevel: boolean) => Promise<Model>} */
  async function model(name, isInLevel) {
    const loaded = await library.load(scenes(scene, 'model'), name);
    /** @type {[string, PlayOptions] | undefined} */
    let playing;
    /** @type {InstantiatedEntries | undefined} */
    let copy;
    /** @type {Model} */
    const root = Object.assign(new TransformNode(name, scene), {
      animationGroups: [],
      play(/** @type {string} */ clip, /** @type {PlayOptions} */ options = {}) {
        const groups = Object.fromEntries(root.animationGroups.map((each) => [each.name, each]));
        const chosen = choose(groups, clip, name, 'animation');
        playing = [clip, options];
        for (const group of root.animationGroups) group.stop();
        return chosen.start(options.loop ?? true);
      },
    });
    const space = Object.assign(new TransformNode('glTF', scene), { parent: root });
    if (!isInLevel) fromGltfSpace(space);
    root.onDisposeObservable.addOnce(() => copy?.dispose());
    await loaded.copies.add(root, () => {
      if (root.isDisposed()) return;
      copy?.dispose();
      copy = instantiate(loaded.container, space);
      root.animationGroups = copy?.animationGroups ?? [];
      if (playing && root.animationGroups.some((group) => group.name === playing?.[0])) root.play(...playing);
    });
    return root;
  }

  /** @param {string} name */
  async function level(name) {
    const loaded = await library.load(scenes(scene, 'level'), name);
    /** @type {Map<string, TransformNode>} */
    const entities = new Map();
    const root = Object.assign(new TransformNode(name, scene), { entities });
    /** @type {TransformNode | undefined} */
    let shown;
    await loaded.copies.add(root, async () => {
      if (root.isDisposed()) return;
      const models = await Promise.all(loaded.entities.map(({ geometry }) =>
        (geometry?.resource ? model(geometry.resource, true) : undefined)));
      shown?.dispose();
      const space = shown = new TransformNode('glTF', scene);
      const meshes = /** @type {TransformNode[]} */ (instantiate(loaded.container, space)?.rootNodes[0].getChildren());
      /** @type {TransformNode[]} */
      const nodes = [];
      entities.clear();
      for (const [i, entity] of loaded.entities.entries()) {
        const node = Object.assign(new TransformNode(entity.name, scene), {
          parent: entity.parent === null ? space : nodes[entity.parent],
          rotationQuaternion: Quaternion.FromArray(entity.orientation ?? [0, 0, 0, 1]),
          metadata: entity,
        });
        node.position.fromArray(entity.location);
        node.setEnabled(entity.visible);
        // The file has each mesh at its place in the world.
        if (entity.geometry?.mesh !== undefined) meshes[entity.geometry.mesh].setParent(node);
        if (models[i]) models[i].parent = node;
        nodes.push(node);
        entities.set(entity.name, node);
      }
      fromGltfSpace(Object.assign(space, { parent: root }));
    });
    return root;
  }

  return {
    ...library.controls,
    level,
    model: (name) => model(name, false),
    texture: (name, { data = false } = {}) => library.load(textures(scene, data), name, data ? 'data' : ''),
    cubeMap: (name) => library.load(cubeMaps(scene), name, 'cube'),
    sound: (name) => library.load(sounds, name),
  };
}
