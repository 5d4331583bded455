/**
 * What every adapter has. Its loaders take a resource's name or a reference, from packages that are loaded. Each
 * decodes a resource once, and renews what it gave when the resource is saved or `project.update()` changes it.
 */
export interface Adapter {
  /** Hears of each such renewal, by the name that was asked for. Gives a function that removes the listener. */
  onReload(listener: (name: string) => void): () => void;
  /** Lets go of what was loaded by that name, so that the game can destroy it. */
  forget(name: string): void;
  /** Lets go of everything, and reloads no more. */
  close(): void;
}

export interface Sound {
  readonly buffer: AudioBuffer;
  /** The source's first loop, in seconds. Both are 0 if it has none. */
  readonly loopStart: number;
  readonly loopEnd: number;
  /** Gives the node that plays, for `stop()`. */
  play(options?: { loop?: boolean; volume?: number }): AudioBufferSourceNode;
}

export interface TextureOptions {
  /** Normals, roughness or heights, as opposed to sRGB colour. */
  data?: boolean;
}

export interface PlayOptions {
  /** By default true. */
  loop?: boolean;
}

/** A member of a level's tree. */
export interface Entity {
  name: string;
  type: string;
  parent: number | null;
  location: [number, number, number];
  orientation: [number, number, number, number] | null;
  geometry: { mesh?: number; resource?: string } | null;
  visible: boolean;
  properties: Record<string, unknown>;
}
