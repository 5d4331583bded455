import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkout } from '../../runtime/web/support/paths.mjs';
import { needsNotices, Project, put, startKiln, watch } from './support/live.mjs';

const picture = (name) => fs.readFileSync(join(checkout, `resources/sample/packages/Core.source/textures/${name}.png`));
const shellPipeline = (script) => JSON.stringify({
  txt: { processor: 'copy' },
  job: { command: ['sh', '-c', `: >"$3"; ${script}`, 'sh', '{input}', '{output}', '{depfile}'] },
});

function saveByRenaming(file, text) {
  fs.writeFileSync(`${file}.new`, text);
  fs.renameSync(`${file}.new`, file);
}

for (const [how, words] of [['notices', []], ['polling', ['--poll']]]) {
  test(`${how}: saves in place and by renaming are all seen`, async (t) => {
    const project = new Project({ 'a.txt': 'first', 'b.txt': 'other' });
    const kiln = await watch(t, project, words);
    assert.equal(await kiln.after(() => project.write('a.txt', 'in place')), '1 processed.');
    for (const text of ['one', 'two', 'three']) {
      assert.equal(await kiln.after(() => saveByRenaming(project.source('a.txt'), text)), '1 processed.');
      assert.equal(project.output('a'), text);
    }
    const index = fs.readFileSync(project.path('packages/Core.generic.target/package.index'));
    assert.equal(JSON.parse(project.kiln('build', '--json').stdout).work.rowsWritten, 0);
    project.kiln('clean', '--cache');
    project.kiln('build');
    assert.deepEqual(fs.readFileSync(project.path('packages/Core.generic.target/package.index')), index);
  });

  test(`${how}: folders and packages that come, move and go are followed`, async (t) => {
    const project = new Project();
    const kiln = await watch(t, project, words);
    project.write('new/deep/a.txt', 'made');
    await kiln.gives('new/deep/a', 'made');
    fs.renameSync(project.source('new'), project.source('moved'));
    await kiln.gives('moved/deep/a', 'made');
    project.write('moved/deep/a.txt', 'edited');
    await kiln.gives('moved/deep/a', 'edited');
    fs.rmSync(project.source('moved'), { recursive: true });
    await kiln.gives('moved/deep/a', undefined);
    project.write('moved/deep/a.txt', 'back');
    await kiln.gives('moved/deep/a', 'back');
    put(project.path('packages/Extra.source/b.txt'), 'extra');
    await kiln.gives('b', 'extra', 'Extra.generic');
  });

  test(`${how}: linked packages and linked files are watched where they really are`, async (t) => {
    const project = new Project();
    const [folder, file] = [join(project.outside, 'art'), join(project.outside, 'notes/real.txt')];
    put(join(folder, 'a.txt'), 'far');
    fs.symlinkSync(file, project.source('link.txt'));
    const kiln = await watch(t, project, words);
    fs.symlinkSync(folder, project.path('packages/Art.source'));
    await kiln.gives('a', 'far', 'Art.generic');
    put(join(folder, 'a.txt'), 'farther');
    await kiln.gives('a', 'farther', 'Art.generic');
    put(file, 'no longer dangling');
    await kiln.gives('link', 'no longer dangling');
    saveByRenaming(file, 'replaced');
    await kiln.gives('link', 'replaced');
  });

  test(`${how}: a file is seen when it is saved under its other, hard-linked name`, async (t) => {
    const project = new Project();
    const [early, late, config] = ['early', 'late', 'config'].map((name) => join(project.outside, name));
    for (const file of [early, late, config]) put(file, '[]');
    fs.linkSync(early, project.source('a.txt'));
    fs.linkSync(config, project.path('platform.json'));
    const kiln = await watch(t, project, words);
    await kiln.after(() => fs.linkSync(late, project.source('b.txt')));
    for (const [file, name] of [[early, 'a'], [late, 'b']]) {
      assert.equal(await kiln.after(() => put(file, name)), '1 processed.');
      assert.equal(project.output(name), name);
    }
    put(config, '["web"]');
    await kiln.gives('a', 'a', 'Core.web');
  });

  test(`${how}: configuration, processors and inputs outside the project are watched`, async (t) => {
    const script = (mark) => `process.on('message', ({ type, data }) => {
      if (type !== 2) return;
      require('fs').writeFileSync(data.targetPath + '.out', '${mark}');
      process.send({ type: 3, data: { success: true, outputs: [data.targetPath + '.out'], references: [] } });
    });`;
    const project = new Project({ 'a.job': '' }, { 'pipeline.json': '{ job: ', 'processors/mark.js': script('old') });
    const kiln = await watch(t, project, words);
    await kiln.says(/pipeline\.json:1:\d+: error/);
    put(project.path('pipeline.json'), '{ job: { path: "mark.js", arguments: [] } }');
    await kiln.gives('a', 'old');
    put(project.path('processors/mark.js'), script('new'));
    await kiln.gives('a', 'new');

    const input = join(project.outside, 'table');
    put(input, 'first');
    put(project.path('pipeline.json'), shellPipeline(`cat ${input} >"$2"; echo "out: ${input}" >"$3"`));
    await kiln.gives('a', 'first');
    saveByRenaming(input, 'second');
    await kiln.gives('a', 'second');
    put(project.path('platform.json'), '["web"]');
    await kiln.gives('a', 'second', 'Core.web');
  });
}

test('half a PNG leaves the last good output, and the rest gives the final one', async (t) => {
  const [project, reference] = [new Project({ 'a.png': picture('moss') }), new Project({ 'a.png': picture('sand') })];
  reference.kiln('build');
  const kiln = await watch(t, project);
  const good = project.output('a');
  const half = picture('sand').length >> 1;

  assert.match(await kiln.after(() => project.write('a.png', picture('sand').subarray(0, half))), /1 failed/);
  assert.ok(good && project.output('a') === good);
  assert.equal(await kiln.after(() => fs.appendFileSync(project.source('a.png'), picture('sand').subarray(half))),
    '1 processed.');
  assert.ok(project.output('a') === reference.output('a'));
});

test('a file is left alone while its writer has it open', needsNotices, async (t) => {
  const project = new Project({ 'a.txt': 'old' });
  const kiln = await watch(t, project);
  const file = fs.openSync(project.source('a.txt'), 'w');
  fs.writeSync(file, 'half');
  await sleep(1000);
  assert.equal(project.output('a'), 'old');
  fs.writeSync(file, ' and the rest');
  fs.closeSync(file);
  await kiln.gives('a', 'half and the rest');
});

test('a source that changes during its job ends with its final bytes', async (t) => {
  const project = new Project({ 'a.job': 'first' }, {
    'pipeline.json': shellPipeline('cat "$1" >"$2"; touch started; while [ -e hold ]; do sleep 0.05; done'),
  });
  const kiln = await watch(t, project);
  fs.renameSync(project.path('started'), project.path('hold'));
  project.write('a.job', 'second');
  await kiln.until(() => fs.existsSync(project.path('started')));
  project.write('a.job', 'final');
  fs.rmSync(project.path('hold'));
  await kiln.gives('a', 'final');
});

test('the file just saved goes ahead of a build that is running', async (t) => {
  const project = new Project({ 'saved.txt': 'old' }, {
    'pipeline.json': shellPipeline('touch started; while [ -e hold ]; do sleep 0.05; done; cat "$1" >"$2"'),
    hold: '',
  });
  const kiln = await watch(t, project, ['-j', '1']);
  for (let number = 0; number < 20; ++number) project.write(`slow${number}.job`, `${number}`);
  await kiln.until(() => fs.existsSync(project.path('started')));
  project.write('saved.txt', 'new');
  await kiln.gives('saved', 'new');
  assert.equal(kiln.builds.length, 1);
  fs.rmSync(project.path('hold'));
  await kiln.gives('slow19', '19');
});

test('a save moves its own job up, and is not built twice', async (t) => {
  const project = new Project({}, {
    'pipeline.json': shellPipeline('cat "$1" >>order; while [ -e hold ] && grep -q x "$1"; do sleep 0.05; done; cp "$1" "$2"'),
    hold: '',
  });
  for (const name of ['a', 'b', 'c']) project.write(`${name}.job`, `x${name}\n`);
  project.write('last.job', '');
  const kiln = startKiln(t, project, ['watch', '-j', '1']);
  await kiln.until(() => fs.existsSync(project.path('order')));
  project.write('last.job', 'saved\n');
  await kiln.until(() => fs.readFileSync(project.path('order'), 'utf8').includes('saved'));
  fs.rmSync(project.path('hold'));
  await kiln.until(() => kiln.builds.length > 0);
  assert.equal(kiln.builds[0], '4 processed.');
  assert.equal(fs.readFileSync(project.path('order'), 'utf8'), 'xa\nsaved\nxb\nxc\n');
});

test('a passing fault of the machine is tried again, and a broken source is not', async (t) => {
  const project = new Project({ 'a.job': 'a' }, {
    'pipeline.json': shellPipeline('[ -e room ] || { echo "No space left on device" >&2; exit 1; }; grep a "$1" >"$2"'),
  });
  const kiln = await watch(t, project);
  put(project.path('room'), '');
  await kiln.gives('a', 'a\n');
  await kiln.until(() => kiln.builds.at(-1) === '1 processed.');
  assert.match(await kiln.after(() => project.write('a.job', 'broken')), /1 failed/);
  const count = kiln.builds.length;
  await sleep(2500);
  assert.equal(kiln.builds.length, count);
});

test('a checkout of 10,000 files is one build, after which nothing runs', needsNotices, async (t) => {
  const project = new Project();
  const kiln = await watch(t, project);
  await kiln.after(() => {
    for (let number = 0; number < 10_000; ++number) project.write(`d${number >> 7}/f${number}.txt`, `${number}`);
  });
  const wakings = () => fs.readdirSync(`/proc/${kiln.process.pid}/task`)
    .map((task) => fs.readFileSync(`/proc/${kiln.process.pid}/task/${task}/status`, 'utf8').match(/ctxt.*/g)).join();
  await kiln.until(async () => {
    const before = wakings();
    await sleep(1500);
    // The thread sanitizer has a thread of its own, which never rests.
    return wakings() === before || process.env.KILN_SANITIZE === 'thread';
  });
  for (const litter of ['a.txt~', '.a.txt.swp', 'Thumbs.db', 'autosave/a.txt']) project.write(litter, '');
  await sleep(500);
  assert.deepEqual(kiln.builds, ['Everything is up to date.', '10000 processed.']);
});

test('changes that overflow the queue are found, and their folders watched', async (t) => {
  const project = new Project({ 'a.txt': '', 'b.txt': '' });
  const kiln = await watch(t, project);
  const limit = Number(fs.readFileSync('/proc/sys/fs/inotify/max_queued_events'));
  kiln.process.kill('SIGSTOP');
  for (let number = 0; number < limit + 5000; ++number) fs.chmodSync(project.source(`${'ab'[number % 2]}.txt`), 0o644);
  project.write('late/c.txt', 'unheard');
  kiln.process.kill('SIGCONT');
  await kiln.gives('late/c', 'unheard');
  project.write('late/c.txt', 'heard');
  await kiln.gives('late/c', 'heard');
});

test('with no more watches to be had, Kiln says so and polls', needsNotices, async (t) => {
  const project = new Project();
  const kiln = await watch(t, project, [], { KILN_MAX_WATCHES: '5' });
  assert.doesNotMatch(kiln.text, /polls/);
  project.write('a/b/c/d/e.txt', 'first');
  await kiln.says(/warning: The system has no more watches to give\..* it polls/);
  await kiln.gives('a/b/c/d/e', 'first');
  project.write('a/b/c/d/e.txt', 'second');
  await kiln.gives('a/b/c/d/e', 'second');
});

test('with a folder on a network drive, Kiln says so and polls', needsNotices, async (t) => {
  const project = new Project();
  fs.mkdirSync(project.source('far'));
  // In a mount namespace of its own, the folder is a drive that Kiln's list of mounts calls NFS.
  const launcher = ['unshare', '--map-root-user', '--mount', 'sh', '-ec', `mount -t ramfs drive "$0"
    sed 's/ - ramfs drive / - nfs4 drive /' /proc/$$/mountinfo >"$0/.mounts"
    mount --bind "$0/.mounts" /proc/$$/mountinfo
    exec "$@"`, project.source('far')];
  if (spawnSync(launcher[0], [...launcher.slice(1), 'true']).status !== 0) return t.skip('There are no user namespaces.');
  const kiln = startKiln(t, project, ['watch'], {}, launcher);
  await kiln.says(/far is on a network drive.* it polls/);
  await kiln.until(() => kiln.builds.length > 0);
  const own = `/proc/${kiln.process.pid}`;
  assert.ok(!fs.readdirSync(`${own}/fdinfo`).some((name) => fs.readFileSync(`${own}/fdinfo/${name}`).includes('inotify')));
  put(`${own}/root${project.source('far/a.txt')}`, 'far');
  await kiln.gives('far/a', 'far');
});

test('a loop and a dangling link get one warning each, and watching goes on', async (t) => {
  const project = new Project({ 'sub/a.txt': 'old' });
  fs.symlinkSync('..', project.source('sub/loop'));
  fs.symlinkSync(project.outside, project.source('above'));
  fs.symlinkSync('self', project.source('self'));
  fs.symlinkSync('nowhere', project.source('dangling.txt'));
  const kiln = await watch(t, project);
  for (const name of ['loop', 'above', 'dangling.txt'])
    await kiln.until(() => kiln.text.split(`${name}: warning`).length === 2);
  assert.equal(await kiln.after(() => project.write('sub/a.txt', 'new')), '1 processed.');
});

test('an unreadable folder is not a deleted one', needsNotices, async (t) => {
  const project = new Project({ 'sub/a.txt': 'old' });
  const kiln = await watch(t, project);
  await kiln.after(() => fs.chmodSync(project.source('sub'), 0));
  await kiln.says(/sub: warning: Cannot read/);
  assert.equal(project.output('sub/a'), 'old');
  await kiln.after(() => fs.chmodSync(project.source('sub'), 0o755));
  project.write('sub/a.txt', 'new');
  await kiln.gives('sub/a', 'new');
});

test('awkward names are rebuilt under LC_ALL=C', async (t) => {
  const names = ['e\u0301', 'A#', '-x', '$(id)', 'a b', 'n'.repeat(246), 'constructor'];
  const project = new Project(Object.fromEntries(names.map((name) => [`${name}.txt`, 'old'])), {}, 'Zoë K/ゲーム');
  const kiln = await watch(t, project, [], { LC_ALL: 'C' });
  for (const name of names) {
    project.write(`${name}.txt`, 'new');
    await kiln.gives(name.normalize('NFC'), 'new');
  }
});

test('other commands can work meanwhile', async (t) => {
  const project = new Project({ 'a.txt': 'old' });
  const kiln = await watch(t, project);
  assert.equal(project.kiln('clean', '--cache').status, 0);
  assert.equal(project.kiln('publish').status, 0);
  project.write('a.txt', 'new');
  await kiln.gives('a', 'new');
});

test('a processor that writes into its package is not run flat out for ever', needsNotices, async (t) => {
  const pipeline = shellPipeline('date +%N >packages/Core.source/log.txt; exit 1');
  const kiln = await watch(t, new Project({ 'a.job': '' }, { 'pipeline.json': pipeline }));
  await kiln.says(/Kiln slows down/);
});

test('saves that keep falling into builds are not taken for such a processor', async (t) => {
  const project = new Project({ 'broken.png': 'tried again by every build' });
  const kiln = await watch(t, project);
  let saves = 0;
  // The scratch folder comes and goes with each build's jobs.
  const watcher = fs.watch(project.path('database'), (_, name) => name === 'scratch' && project.write('a.txt', `${++saves}`));
  t.after(() => watcher.close());
  project.write('a.txt', 'first');
  await kiln.until(() => saves > 40 || /slows down/.test(kiln.text));
  assert.doesNotMatch(kiln.text, /slows down/);
});

test('what is built on save reaches the shared cache', async (t) => {
  const [project, colleague] = [new Project({ 'a.png': picture('moss') }), new Project({ 'a.png': picture('sand') })];
  const sharing = ['--shared-cache', join(project.outside, 'cache')];
  fs.mkdirSync(sharing[1]);
  const kiln = await watch(t, project, sharing);
  await kiln.after(() => project.write('a.png', picture('sand')));
  await kiln.stop();
  assert.equal(JSON.parse(colleague.kiln('build', '--json', ...sharing).stdout).fetched, 1);
});

test('a save whose result is in the shared cache counts as one download', async (t) => {
  const [project, colleague] = [new Project({ 'a.png': picture('moss') }), new Project({ 'a.png': picture('sand') })];
  const sharing = ['--shared-cache', join(project.outside, 'cache')];
  fs.mkdirSync(sharing[1]);
  colleague.kiln('build', ...sharing);
  const kiln = await watch(t, project, sharing);
  assert.equal(await kiln.after(() => project.write('a.png', picture('sand'))), '1 from the shared cache.');
});

test('--json gives one document on Ctrl+C, and a folder that is no project is an error', async (t) => {
  const project = new Project({ 'a.txt': 'a' });
  const kiln = startKiln(t, project, ['watch', '--json']);
  await kiln.gives('a', 'a');
  await sleep(500);
  assert.equal(await kiln.stop('SIGINT'), 0);
  assert.deepEqual(JSON.parse(kiln.stdout),
    { builds: 1, ran: 1, restored: 0, fetched: 0, removed: 0, failed: 0, diagnostics: [] });

  fs.rmSync(project.root, { recursive: true });
  for (const command of ['watch', 'serve']) {
    const refused = project.kiln(command, '--json');
    assert.equal(refused.status, 1);
    assert.match(JSON.parse(refused.stdout).diagnostics[0].message, /not a Kiln project/);
  }
  assert.ok(!fs.existsSync(project.root));
});
