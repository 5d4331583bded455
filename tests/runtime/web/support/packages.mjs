import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtProgram, scratchFolder } from './paths.mjs';

const scratch = scratchFolder();

export const digestOf = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** Bytes that do not compress, the same for each seed. */
export const noise = (size, seed) => createHash('shake128', { outputLength: size }).update(String(seed)).digest();

export function archiveOf(files) {
  const blocks = files.flatMap(([name, content]) => {
    const data = Buffer.from(content);
    const header = Buffer.alloc(512);
    header.write(name);
    header.write(data.length.toString(8).padStart(11, '0'), 124);
    header.write('        0', 148);
    header.write(`${header.reduce((sum, byte) => sum + byte).toString(8).padStart(6, '0')}\0`, 148);
    return [header, data, Buffer.alloc(-data.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

/** A package of `{'name.tag.type': data}`. */
export function packageOf(resources) {
  const files = Object.entries(resources).map(([id, data]) => [`${digestOf(id).slice(0, 16)}.bin`, data]);
  const entries = Object.keys(resources).map((id, i) => {
    const [name, ...tags] = id.split('.');
    return { name, type: tags.pop(), tags, data: [files[i][0]] };
  });
  return archiveOf([['package.manifest', JSON.stringify({ resources: entries })], ...files]);
}

/** A patch from Kiln's own patch maker. */
export function patchOf(before, after) {
  writeFileSync(join(scratch, 'old'), before);
  writeFileSync(join(scratch, 'new'), after);
  return execFileSync(builtProgram('make_patch_tool'), ['old', 'new'], { cwd: scratch, maxBuffer: Infinity });
}

/** Adds a version of the project "game" to a server, from `{packageName: resources}`, and gives its entries by name. */
export function publish(server, packages, { withPatches = false } = {}) {
  const manifest = JSON.parse(server.files.get('game.manifest') ?? '{}');
  const previous = manifest.latest;
  const store = (bytes, extension) => {
    server.files.set(digestOf(bytes) + extension, bytes);
    return digestOf(bytes) + extension;
  };
  const entries = Object.entries(packages).map(([name, resources]) => {
    const archive = packageOf(resources);
    const entry = { name, file: store(archive, '.package') };
    if (withPatches) {
      const from = previous.packages.generic.find((old) => old.name === name).file;
      const patch = patchOf(server.files.get(from), archive);
      entry.patches = [{ from, file: store(patch, '.patch'), size: patch.length }];
    }
    return entry;
  });
  if (previous) manifest[`v${previous.version}`] = previous;
  manifest.latest = { version: (previous?.version ?? 0) + 1, packages: { generic: entries } };
  server.files.set('game.manifest', JSON.stringify(manifest));
  return Object.fromEntries(entries.map((entry) => [entry.name, entry]));
}
