import type { AnimationAction, AnimationMixer, CubeTexture, Group, Texture } from 'three';
import type { Adapter, PlayOptions, Sound, TextureOptions } from './adapter.js';
import type { Project } from './kiln.js';

export interface Model extends Group {
  /** Call its `update()` in each frame. */
  readonly mixer: AnimationMixer;
  /** Plays one of `animations`, and stops the others. */
  play(name: string, options?: PlayOptions): AnimationAction;
}

export interface Level extends Group {
  /** By name. Each one's `userData` is its `Entity`. */
  readonly entities: Map<string, Group>;
}

export interface Assets extends Adapter {
  texture(name: string, options?: TextureOptions): Promise<Texture>;
  /** A texture with `shape: cube`, for a scene's `background` or `environment`. */
  cubeMap(name: string): Promise<CubeTexture>;
  /** A new copy, which shares geometry and materials with the others. */
  model(name: string): Promise<Model>;
  /** A new copy of a map or an entity group, with its entities' models. */
  level(name: string): Promise<Level>;
  sound(name: string): Promise<Sound>;
}

export function createAssets(project: Project): Assets;
