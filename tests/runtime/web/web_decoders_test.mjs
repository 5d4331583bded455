// The web runtime's readers, in Node, against writers that are not theirs.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { unpackArchive } from '../../../core/runtime/web/src/archive.js';
import { applyPatch } from '../../../core/runtime/web/src/patch.js';
import { sha256 } from '../../../core/runtime/web/src/sha256.js';
import { runInSlices } from '../../../core/runtime/web/src/slices.js';
import { decodeFrame } from '../../../core/runtime/web/src/zstd/frame.js';
import { archiveOf, digestOf, noise, packageOf, patchOf } from './support/packages.mjs';
import { scratchFolder, webRuntime } from './support/paths.mjs';

const scratch = scratchFolder();
const nothing = Buffer.alloc(0);
const sourceCode = Buffer.concat(readdirSync(join(webRuntime, 'src'), { recursive: true })
  .filter((path) => path.endsWith('.js')).map((path) => readFileSync(join(webRuntime, 'src', path))));

function zstd(bytes, options, prefix = nothing) {
  writeFileSync(join(scratch, 'input'), bytes);
  writeFileSync(join(scratch, 'prefix'), prefix);
  const patchFrom = prefix.length > 0 ? ['--patch-from=prefix'] : [];
  return execFileSync('zstd', ['-cqq', ...options, ...patchFrom, 'input'], { cwd: scratch, maxBuffer: Infinity });
}

async function entriesOf(manifest) {
  const entries = [];
  await runInSlices(unpackArchive(archiveOf([['package.manifest', manifest]]), (entry) => entries.push(entry)));
  return entries;
}

test('zstd frames of every kind of data and level decode exactly', () => {
  const samples = {
    empty: nothing,
    tiny: Buffer.from('kiln kiln kiln kiln kiln'),
    shortText: sourceCode.subarray(0, 250),
    sourceCode,
    zeros: Buffer.alloc(400_000),
    noise: noise(140_000, 1),
    fewSymbols: noise(300_000, 2).map((byte) => byte % 5),
    skewed: noise(300_000, 3).map((byte, i, all) => byte & all[i - 1] & all[i - 2]),
    oneLiteral: Buffer.concat(Array.from(noise(9000, 4), (byte) => Buffer.from(`x${'ab'.repeat(byte % 40)}`))),
    manySequences: Buffer.concat(Array.from(noise(90_000, 5), (byte) => noise(3, byte))),
    records: Buffer.from(Array.from({ length: 12_000 }, (_, i) => `{"id":${i},"size":${i * i % 977}}`).join()),
  };
  for (const [name, bytes] of Object.entries(samples)) {
    for (const options of [['--fast=3'], ['-1', '--no-content-size'], ['-9', '--no-check'], ['-19']])
      assert.ok(bytes.equals(decodeFrame(zstd(bytes, options), bytes.length, nothing)), `${name} ${options}`);
  }
});

test('a frame copies from its prefix', () => {
  const bytes = Buffer.from(sourceCode.toString().replaceAll('const', 'let'));
  const frame = zstd(bytes, ['-19'], sourceCode);
  assert.ok(bytes.equals(decodeFrame(frame, bytes.length, sourceCode)));
  assert.throws(() => decodeFrame(frame, bytes.length, nothing), /damaged/);
});

test('a patch reaches back through the longest prefix', async () => {
  const old = noise(16 << 20, 1);
  const before = packageOf({ 'a.bin': old });
  const after = packageOf({ 'a.bin': Buffer.concat([noise(1e6, 2), old.subarray(100, 500_000), sourceCode]) });
  const patch = patchOf(before, after);
  assert.ok(patch.length < 1e6 + sourceCode.length, `${patch.length} bytes`);
  assert.ok(after.equals(await runInSlices(applyPatch(before, patch))));
});

test('a damaged frame is refused, or gives the promised size', () => {
  const bytes = sourceCode.subarray(0, 3000);
  const frame = zstd(bytes, ['-9', '--no-check']);
  for (let i = 0; i < frame.length; ++i) {
    assert.throws(() => decodeFrame(frame.subarray(0, i), bytes.length, nothing), /damaged/);
    const damaged = frame.map((byte, place) => (place === i ? byte ^ (1 << (i % 8)) : byte));
    try {
      assert.equal(decodeFrame(damaged, bytes.length, nothing).length, bytes.length);
    } catch (error) {
      assert.match(error.message, /damaged/);
    }
  }
});

test('patches from the patch maker apply exactly, and none that is cut short does', async () => {
  const large = Buffer.concat([noise(2 << 20, 1), sourceCode, noise(1 << 20, 2)]);
  const edited = Buffer.concat([large.subarray(0, 900), large.subarray(1000, -50), Buffer.from('the end')]);
  const before = packageOf({ 'gone.txt': 'x', 'kept.txt': 'y', 'large.bin': large, 'old.bin': noise(999, 3) });
  const after = packageOf({ 'added.txt': 'z', 'kept.txt': 'y', 'large.bin': edited, 'new.bin': noise(999, 3) });
  const patch = patchOf(before, after);

  assert.ok(patch.length < 2000, `${patch.length} bytes`);
  assert.ok(after.equals(await runInSlices(applyPatch(before, patch))));
  for (let size = 0; size < patch.length; size += 37)
    await assert.rejects(runInSlices(applyPatch(before, patch.subarray(0, size))), /cut short/);
  await assert.rejects(runInSlices(applyPatch(before.subarray(512), patch)), /another package/);
});

test('the SHA-256 fallback agrees with Node at every padding', async (t) => {
  t.mock.getter(globalThis, 'crypto', () => undefined);
  for (const size of [...Array(200).keys(), 65_536, 1_000_001]) {
    const bytes = noise(size + 1, size).subarray(1);
    assert.equal(await sha256(bytes), digestOf(bytes));
  }
});

test('a manifest is read in parts, whatever its names and layout', async () => {
  const names = ['constructor', '__proto__', 'héllo/ゲーム', 'a"],{', 'back\\', 'resources'];
  const resources = Array.from({ length: 3000 }, (_, i) => ({ name: names[i % 6], tags: ['[', ','], data: [] }));
  const manifest = { packageName: 'resources', other: [{ resources: [1] }], resources, platform: 'web' };

  assert.deepEqual(await entriesOf(JSON.stringify(manifest)), resources);
  assert.deepEqual(await entriesOf(`\ufeff${JSON.stringify(manifest, null, '\t')}`), resources);
  assert.deepEqual(await entriesOf('{"resources":[]}'), []);
  await assert.rejects(entriesOf('{"resources":[{"name":"a"}'), /no list of resources/);
  await assert.rejects(runInSlices(unpackArchive(packageOf({ 'a.txt': 'x' }).subarray(0, 520), () => {})), /cut short/);
});

test('work stops for the page each time its budget is spent', async (t) => {
  let clock = 0;
  t.mock.method(performance, 'now', () => clock);
  function* tenSteps() {
    for (; clock < 10; ++clock) yield;
  }
  const finished = runInSlices(tenSteps(), { budget: 4 });
  assert.equal(clock, 4);
  await finished;
  assert.equal(clock, 10);
});
