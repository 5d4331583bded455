import type { AnimationGroup } from '@babylonjs/core/Animations/animationGroup.js';
import type { CubeTexture } from '@babylonjs/core/Materials/Textures/cubeTexture.js';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Adapter, PlayOptions, Sound, TextureOptions } from './adapter.js';
import type { Project } from './kiln.js';

export interface Model extends TransformNode {
  animationGroups: AnimationGroup[];
  /** Plays one of them, and stops the others. */
  play(name: string, options?: PlayOptions): AnimationGroup;
}

export interface Level extends TransformNode {
  /** By name. Each one's `metadata` is its `Entity`. */
  readonly entities: Map<string, TransformNode>;
}

export interface Assets extends Adapter {
  texture(name: string, options?: TextureOptions): Promise<Texture>;
  /** A texture with `shape: cube`, for a skybox or reflections. */
  cubeMap(name: string): Promise<CubeTexture>;
  /** Adds a copy to the scene, which shares geometry and materials with the others. */
  model(name: string): Promise<Model>;
  /** Adds a copy of a map or an entity group, with its entities' models. */
  level(name: string): Promise<Level>;
  sound(name: string): Promise<Sound>;
}

export function createAssets(project: Project, scene: Scene): Assets;
