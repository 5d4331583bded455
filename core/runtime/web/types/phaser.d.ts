import type Phaser from 'phaser';
import type { Adapter } from './adapter.js';
import type { Project } from './kiln.js';

/** Saving the map itself gives it new members, so add colliders again in `onReload`. */
export interface TileMap {
  /** Tiled's JSON, or that of an LDtk level. */
  data: any;
  /** Only of a Tiled map. */
  map?: Phaser.Tilemaps.Tilemap;
  /**
   * From the bottom up. The tile layers of an orthogonal Tiled map whose tiles fit its grid are Phaser's own. Other
   * layers are containers of images.
   */
  layers: (Phaser.Tilemaps.TilemapLayer | Phaser.GameObjects.Container)[];
}

/** Most loaders give a key of Phaser's caches. That is the name itself, unless another texture has it. */
export interface Assets extends Adapter {
  texture(name: string): Promise<string>;
  /** It also makes an animation `<name>:<tag>` of each tag, or run of numbered frames. */
  atlas(name: string): Promise<string>;
  /** Adds a sprite to the scene, which plays one of those. */
  animation(scene: Phaser.Scene, atlas: string, name: string): Promise<Phaser.GameObjects.Sprite>;
  font(name: string): Promise<string>;
  sound(name: string): Promise<string>;
  /** Adds a Tiled map to the scene, or an LDtk `level`, by default the first. */
  tilemap(scene: Phaser.Scene, name: string, level?: string): Promise<TileMap>;
}

/** One serves all of a game's scenes. */
export function createAssets(project: Project, game: Phaser.Game): Assets;
