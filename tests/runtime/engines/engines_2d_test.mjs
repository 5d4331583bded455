// PixiJS and Phaser draw the manual's snippets, and what they draw is compared with the editors' own pictures.

/* global assets, cut, frame, likeness, paint, psnr, shot, showMap, showTitle, titleLikeness, truth */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAlike, startGame } from './support/game.mjs';

const knight = 'tiled/sticker-knight/map';
const rs = 'editors/tiled/rs_tiled';
const bevy = 'editors/tiled/bevy_ecs_tiled';
const ldtk = 'editors/ldtk';
const copies = (to, from, names) => Object.fromEntries(names.split(' ').map((name) => [`${to}/${name}`, `${from}/${name}`]));

const sources = {
  'art/tower.png': `${knight}/backgroundTower.png`,
  'sprites/tree.png': `${knight}/backgroundTree.png`,
  'sprites/skeleton.png': `${knight}/skeleton.png`,
  'beetle.aseprite': 'editors/aseprite/excalibur/beetle.aseprite',
  'title.ttf': 'game/fonts/lilita_one_regular.ttf',
  'coin.ogg': 'game/sounds/coin.ogg',
  'maps/town.tmx': `${rs}/folder/tiled_relative_paths.tmx`,
  ...copies('.', rs, 'tilesheet.tsx tilesheet.png tiled_flipped.tmx tiled_group_layers.tmx tiled_object_template.tmx '
    + 'tiled_object_template.tx tilesheet_template.tsx'),
  ...copies('bevy', bevy, 'maps/hexagonal/finite_pointy_top_even.tmx tiles/drjamgo_hex_16x16.tsx tiles/drjamgo_hex_16x16.png '
    + 'bevy_icon.png '
    + 'maps/orthogonal/multiple_tilesets.tmx tiles/orthogonal_1.tsx tiles/orthogonal_2.tsx '
    + [0, 1, 2, 3, 4, 5, 6].map((number) => `tiles/orthogonal/tile${number}.png`).join(' ')),
  ...copies('rules', `${ldtk}/rule_offsets`, 'ruleRandomOffsets.ldtk atlas/cavesofgallet_tiles.aseprite'),
  ...copies('flame', `${ldtk}/flame`, 'world-simplified.ldtk world-simplified/Level_0.ldtkl tilemap_packed.png colored_forest.png'),
};

/** Each map, with its editor's own picture. */
const maps = {
  tiled_flipped: `${rs}/tiled_flipped.render.png`,
  tiled_group_layers: `${rs}/tiled_group_layers.render.png`,
  tiled_object_template: `${rs}/tiled_object_template.render.png`,
  'bevy/maps/orthogonal/multiple_tilesets': `${bevy}/maps/orthogonal/multiple_tilesets.render.png`,
  'bevy/maps/hexagonal/finite_pointy_top_even': `${bevy}/maps/hexagonal/finite_pointy_top_even.render.png`,
  'rules/ruleRandomOffsets': `${ldtk}/rule_offsets/ruleRandomOffsets/png/Level_0.png`,
  'flame/world-simplified': `${ldtk}/flame/world-simplified/simplified/Level_0/Tiles.png`,
};

const truths = {
  ...maps,
  forest: `${ldtk}/flame/colored_forest.png`,
  town: `${rs}/folder/tiled_relative_paths.render.png`,
  tilesheet: sources['./tilesheet.png'],
  tower: sources['art/tower.png'],
  tree: sources['sprites/tree.png'],
  arch: `${knight}/backgroundArch.png`,
  beetle: 'editors/aseprite/excalibur/beetle.png',
  lilita: sources['title.ttf'],
  xolonium: 'fonts/xolonium/Xolonium-Regular.ttf',
};

// Each stops its engine's clock. `frame(ms)` lets time pass and draws, and `showMap(name)` leaves only that map.
const engines = {
  PixiJS: ['pixi', `
    const { Ticker } = await import('pixi.js');
    app.stop();
    Ticker.shared.autoStart = false;
    Ticker.shared.stop();
    if (!beetle.playing) throw new Error('The beetle stands still.');
    beetle.gotoAndPlay(0);
    window.frame = (ms = 0) => { beetle.update({ deltaTime: ms * 0.06 }); app.render(); };
    window.showTitle = (fontSize) => { title.style.fontSize = fontSize; app.render(); };
    window.showMap = async (name) => { app.stage.removeChildren(); app.stage.addChild(await assets.tilemap(name)); };`],
  Phaser: ['phaser', `
    while (!window.loudest) await new Promise((resolve) => setTimeout(resolve, 20));
    if (game.renderer.type !== Phaser.WEBGL) throw new Error('There is no WebGL.');
    game.loop.stop();
    const [scene] = game.scene.scenes;
    const { anims } = scene.children.list.find(({ type }) => type === 'Sprite');
    if (!anims.isPlaying) throw new Error('The beetle stands still.');
    anims.restart();
    window.frame = (ms = 0) => game.step(0, ms);
    window.showMap = (name) => { scene.children.removeAll(); return assets.tilemap(scene, name); };`],
};

async function checkScene(t, page) {
  assertAlike(t, await page.evaluate(async () => {
    frame();
    const [town, tower, tree] = await Promise.all(['town', 'tower', 'tree'].map(truth));
    return { town: likeness(0, 0, town), tower: likeness(520, 0, tower), tree: likeness(660, 0, tree) };
  }), 32);
  assertAlike(t, { title: await page.evaluate(() => titleLikeness('lilita', 32)) }, 20);

  // The tag goes to and fro over three frames of half a second each.
  assert.deepEqual(await page.evaluate(async () => {
    const sheet = await truth('beetle');
    const frames = [[0, 0], [64, 0], [0, 64]].map(([x, y]) => cut(sheet, x, y, 64, 64));
    return [250, 200, 300, 500, 500, 500].map((ms) => {
      frame(ms);
      return frames.findIndex((picture) => likeness(660, 200, picture) > 45);
    });
  }), [0, 0, 1, 2, 1, 0]);
}

for (const [heading, [profile, probe]] of Object.entries(engines)) {
  test(heading, async (t) => {
    const game = await startGame(t, { profile, heading, sources, texts: { 'props.atlas': 'sprites' }, truths, probe });
    if (!game) return;
    await t.test('draws the snippet with no BC formats', async (t) => checkScene(t, await game.play(t, { asPhone: true })));

    const page = await game.play(t, { asPhone: false });
    await t.test('draws the snippet', (t) => checkScene(t, page));

    await t.test('shows a saved texture, sprite and font', async (t) => {
      await game.save(page, 'art/tower.png', game.take(truths.arch), 'art/tower');
      await game.save(page, 'sprites/tree.png', game.take(truths.arch), 'props');
      await game.save(page, 'title.ttf', game.take(truths.xolonium), 'title');
      assertAlike(t, await page.evaluate(async () => {
        frame();
        const arch = cut(await truth('arch'), 0, 0, 135, 190);
        return { texture: likeness(520, 0, arch), sprite: likeness(660, 0, arch) };
      }), 32);
      assertAlike(t, { title: await page.evaluate(() => titleLikeness('xolonium', 32)) }, 20);
    });

    await t.test('goes on playing a saved animation', async () => {
      await game.save(page, 'beetle.aseprite.kiln', '{ "atlas": { "trim": false, "maxSize": 128 } }', 'beetle');
      assert.equal(await page.evaluate(async () => {
        const sheet = await truth('beetle');
        frame(250);
        frame(500);
        return likeness(660, 200, cut(sheet, 64, 0, 64, 64)) > 45;
      }), true);
    });

    if (profile === 'pixi') {
      await t.test('keeps a distance field sharp when it is enlarged', async (t) => {
        await game.save(page, 'title.ttf.kiln', '{ "font": { "mode": "sdf" } }', 'title');
        assertAlike(t, { title: await page.evaluate(() => showTitle(52) ?? titleLikeness('xolonium', 52)) }, 20);
      });
    }

    await t.test("reloads the running map when its tileset's image is saved, or the map itself", async (t) => {
      const inverse = await page.evaluate(async () => {
        const sheet = await createImageBitmap(await (await fetch('/truth/tilesheet')).blob());
        const canvas = new OffscreenCanvas(sheet.width, sheet.height);
        Object.assign(canvas.getContext('2d'), { filter: 'invert(1)' }).drawImage(sheet, 0, 0);
        return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
      });
      const score = (filter) => page.evaluate(async (filter) => {
        frame();
        const town = await truth('town');
        return likeness(0, 0, paint(512, 512, (context) => Object.assign(context, { filter }).drawImage(town, 0, 0)));
      }, filter);
      await game.save(page, 'tilesheet.png', Buffer.from(inverse), 'maps/town');
      const inverted = await score('invert(1)');
      await game.save(page, 'tilesheet.png', game.take(truths.tilesheet), 'maps/town');
      const restored = await score('none');
      await game.save(page, 'maps/town.tmx', game.take(sources['./tiled_flipped.tmx']).toString()
        .replace('tilesheet.tsx', '../tilesheet.tsx'), 'maps/town');
      const replaced = await page.evaluate(async () => {
        frame();
        return psnr(shot(0, 0, 512, 512), cut(await truth('tiled_flipped'), 0, 0, 512, 512));
      });
      assertAlike(t, { inverted, restored, replaced }, 40);
    });

    await t.test('draws tile maps as Tiled and LDtk do', async (t) => {
      assertAlike(t, await page.evaluate(async (names) => {
        const scores = {};
        for (const name of names) {
          await showMap(name);
          frame();
          const [forest, picture] = await Promise.all(['forest', name].map(truth));
          // An image layer moves the corner of Tiled's picture, and LDtk's has no background.
          const [x, y] = name.includes('hexagonal') ? [37, 69] : [0, 0];
          scores[name] = likeness(0, 0, paint(picture.width - x, picture.height - y, (context) => {
            if (name.startsWith('flame')) context.drawImage(forest, 0, 0, 360 * 1024 / 1025, 360);
            context.drawImage(picture, -x, -y);
          }));
        }
        return scores;
      }, Object.keys(maps)), 28);
    });

    await t.test('says what is missing', async () => {
      await assert.rejects(page.evaluate(() => assets.texture('art/castle')), /There is no texture "art\/castle"/);
    });
  });
}
