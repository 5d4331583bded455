import type { AnimatedSprite, Container, FrameObject, TextStyle, TextStyleOptions, Texture } from 'pixi.js';
import type { Adapter, Sound } from './adapter.js';
import type { Project } from './kiln.js';

export interface Atlas {
  /** By sprite name, from every page. */
  textures: Record<string, Texture>;
  /** Frames with their times, as `AnimatedSprite` takes them. */
  animations: Record<string, FrameObject[]>;
  /** The animations that do not loop. */
  playOnce: string[];
}

export interface Assets extends Adapter {
  texture(name: string): Promise<Texture>;
  atlas(name: string): Promise<Atlas>;
  /** A new sprite that plays a tag, or a run of numbered frames. */
  animation(atlas: string, name: string): Promise<AnimatedSprite>;
  /** A new style for `BitmapText`: by default white, at the size that the font was built for. */
  font(name: string, style?: TextStyleOptions): Promise<TextStyle>;
  sound(name: string): Promise<Sound>;
  /**
   * A new container with a child for each layer, labelled with its name. `data` is Tiled's JSON, or that of an LDtk
   * `level`, by default the first.
   */
  tilemap(name: string, level?: string): Promise<Container & { data: any }>;
}

export function createAssets(project: Project): Assets;
