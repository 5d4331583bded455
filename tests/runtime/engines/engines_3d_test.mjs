// three.js and Babylon.js draw the manual's snippets. What they draw is compared with the source images, with
// Blender's views of the panorama, and with their own loaders' drawing of the source model.

/* global frame, likeness, lookAt, paint, placeOf, psnr, readHdr, resized, shot, truth, useSourceModel */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAlike, startGame } from './support/game.mjs';

const sources = {
  'art/arch.png': 'tiled/sticker-knight/map/backgroundArch.png',
  'models/fox.glb': 'models/gltf/Fox/glTF-Binary/Fox.glb',
  'textures/wall.png': 'maps/textures/lq_dev/trigger.png',
  'sky.hdr': 'editors/hdri/venice.hdr',
  'coin.ogg': 'game/sounds/coin.ogg',
};

/** A slab whose front is at the map's y = 0. */
const slab = (left, right, bottom, top) => `{\n${[
  [[left, 0, 0], [left, 1, 0], [left, 0, 1]], [[right, 0, 0], [right, 0, 1], [right, 1, 0]],
  [[0, 0, 0], [0, 0, 1], [1, 0, 0]], [[0, 1, 0], [1, 1, 0], [0, 1, 1]],
  [[0, 0, bottom], [1, 0, bottom], [0, 1, bottom]], [[0, 0, top], [0, 1, top], [1, 0, top]],
].map((points) => `${points.map((point) => `( ${point.join(' ')} )`).join(' ')} wall 0 0 0 1 1\n`).join('')}}`;

const texts = {
  'sky.hdr.kiln': '{ "texture": { "shape": "cube" } }',
  'levels/yard.map': `{\n"classname" "worldspawn"\n${slab(-192, -64, 0, 128)}\n}
    {\n"classname" "func_door"\n"targetname" "door"\n${slab(-192, -128, -128, -64)}\n}
    {\n"classname" "animal"\n"targetname" "pet"\n"origin" "30 -900 20"\n"render-object" "models/fox.glb"\n}\n`,
};

const faces = { front: [0, 0, 1], right: [-1, 0, 0], back: [0, 0, -1], left: [1, 0, 0] };

const truths = {
  arch: sources['art/arch.png'],
  wall: sources['textures/wall.png'],
  'fox.glb': sources['models/fox.glb'],
  mountain: 'tiled/sticker-knight/map/backgroundMountain.png',
  lava: 'maps/textures/lq_dev/star_lava1.png',
  ...Object.fromEntries(Object.keys(faces).flatMap((face) =>
    ['venice', 'interior'].map((place) => [`${place}-${face}`, `editors/hdri/${place}.faces/${face}.hdr`]))),
};

const hdrReader = `
  const { HDRLoader } = await import('three/addons/loaders/HDRLoader.js');
  window.readHdr = (name) => new HDRLoader().setDataType(1015).loadAsync('/truth/' + name);`;

// Each stops its engine's clock. `frame(seconds, hidden)` draws the fox's pose at a time, with some things left out.
// `lookAt(direction)` draws only the sky, with 90 degrees from top to bottom. Directions and places are glTF's.
const engines = {
  'three.js': ['three', `${hdrReader}
    renderer.setAnimationLoop(null);
    let mixer = fox.mixer;
    window.frame = async (seconds = 0, hidden = []) => {
      for (const [name, thing] of Object.entries({ fox, arch, level })) thing.visible = !hidden.includes(name);
      mixer.setTime(seconds);
      renderer.render(scene, camera);
    };
    window.lookAt = async (direction) => {
      const eye = new THREE.PerspectiveCamera(90, 4 / 3, 0.1, 0.2);
      eye.lookAt(...direction);
      renderer.render(scene, eye);
    };
    window.placeOf = (name) => {
      const entity = level.entities.get(name);
      return [...entity.getWorldPosition(new THREE.Vector3()), entity.getObjectsByProperty('isMesh', true).length];
    };
    window.useSourceModel = async () => {
      const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js');
      const gltf = await new GLTFLoader().loadAsync('/truth/fox.glb');
      fox.clear().add(gltf.scene);
      mixer = new THREE.AnimationMixer(gltf.scene);
      mixer.clipAction(gltf.animations.find(({ name }) => name === 'Run')).play();
    };`],
  'Babylon.js': ['babylon', `${hdrReader}
    engine.stopRenderLoop();
    const draw = async () => {
      await scene.whenReadyAsync();
      scene.render();
    };
    let groups = () => fox.animationGroups;
    window.frame = (seconds = 0, hidden = []) => {
      for (const [name, thing] of Object.entries({ fox, arch, level })) thing.setEnabled(!hidden.includes(name));
      groups().find(({ isStarted }) => isStarted).pause().goToFrame(seconds * 60);
      scene.activeCamera = camera;
      return draw();
    };
    window.lookAt = ([x, y, z]) => {
      for (const thing of [fox, arch, level]) thing.setEnabled(false);
      scene.activeCamera = Object.assign(new FreeCamera('eye', Vector3.Zero()), { fov: Math.PI / 2, target: new Vector3(-x, y, z) });
      return draw();
    };
    window.placeOf = (name) => {
      const entity = level.entities.get(name);
      const { x, y, z } = entity.getAbsolutePosition();
      return [-x, y, z, entity.getChildMeshes().filter((mesh) => mesh.getTotalVertices()).length];
    };
    window.useSourceModel = async () => {
      const { ImportMeshAsync } = await import('@babylonjs/core/Loading/sceneLoader.js');
      const { meshes, animationGroups } = await ImportMeshAsync('/truth/fox.glb', scene, { pluginOptions: { gltf: { animationStartMode: 0 } } });
      for (const child of fox.getChildren()) child.setEnabled(false);
      meshes[0].parent = fox;
      animationGroups.find(({ name }) => name === 'Run').start(true);
      groups = () => animationGroups;
    };`],
};

/** The poster over the sky, and the wall and the door against their texture. */
const scoreSurfaces = (page, poster, wall) => page.evaluate(async (names) => {
  const [poster, wall] = await Promise.all(names.map(truth));
  await frame(0, ['arch']);
  const overSky = shot(233, 22, 135, 115);
  Object.assign(overSky.getContext('2d'), { imageSmoothingQuality: 'high' }).drawImage(poster, 0, 0, 135, 115);
  await frame();
  const tiled = (side) => paint(side, side, (context) =>
    Object.assign(context, { fillStyle: context.createPattern(wall, 'repeat') }).fillRect(0, 0, side, side));
  return { poster: likeness(233, 22, overSky), wall: likeness(8, 22, tiled(128)), door: likeness(8, 214, tiled(64)) };
}, [poster, wall]);

async function checkSurfaces(t, page, posterName, wallName) {
  const { poster, ...lit } = await scoreSurfaces(page, posterName, wallName);
  assertAlike(t, { poster }, 32);
  // Lighting tints these a little.
  assertAlike(t, lit, 20);
}

const scoreSky = (page, place) => page.evaluate(async ([place, faces]) => {
  const scores = {};
  for (const [face, direction] of Object.entries(faces)) {
    const { data, width, height } = (await readHdr(`${place}-${face}`)).image;
    const encoded = Uint8ClampedArray.from(data, (light) =>
      255 * (light < 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055));
    const view = paint(width, height, (context) => context.putImageData(new ImageData(encoded, width), 0, 0));
    await lookAt(direction);
    scores[face] = psnr(resized(shot(50, 0, 300, 300), 32, 32), resized(view, 32, 32));
  }
  return scores;
}, [place, faces]);

/** The fox at two moments, against the source's. It is the page's last check. */
async function checkFox(t, page) {
  const { apart, ...scores } = await page.evaluate(async () => {
    const poses = async () => {
      const pictures = [];
      for (const seconds of [0.1, 0.6]) {
        await frame(seconds);
        pictures.push(shot(130, 170, 220, 120));
      }
      return pictures;
    };
    const built = await poses();
    await useSourceModel();
    const source = await poses();
    return { early: psnr(built[0], source[0]), late: psnr(built[1], source[1]), apart: psnr(built[0], built[1]) };
  });
  assertAlike(t, scores, 35);
  assert.ok(apart < 25, `The poses are ${apart} dB apart.`);
}

for (const [heading, [profile, probe]] of Object.entries(engines)) {
  test(heading, async (t) => {
    const game = await startGame(t, { profile, heading, sources, texts, truths, probe });
    if (!game) return;
    assert.match(game.project.output('models/fox'), /EXT_meshopt_compression/);

    for (const asPhone of [true, false]) {
      await t.test(asPhone ? 'draws the snippet with no BC formats' : 'draws the snippet', async (t) => {
        const page = await game.play(t, { asPhone });
        await checkSurfaces(t, page, 'arch', 'wall');
        assertAlike(t, await scoreSky(page, 'venice'), 28);
        assert.deepEqual((await page.evaluate(() => placeOf('pet'))).map(Math.round), [30, 20, 900, 1]);
        await checkFox(t, page);
      });
    }

    await t.test('shows a saved texture, level, sky and model', async (t) => {
      const page = await game.play(t, { asPhone: false });
      await page.evaluate(() => frame());
      await game.save(page, 'art/arch.png', game.take(truths.mountain), 'art/arch');
      await game.save(page, 'textures/wall.png', game.take(truths.lava), 'levels/yard');
      await checkSurfaces(t, page, 'mountain', 'lava');
      game.project.write('sky.hdr.kiln', '{ "texture": { "shape": "cube", "maxSize": 64, "zstd": true } }');
      await page.waitForFunction(() => window.reloads.includes('sky'), null, { polling: 50 });
      await game.save(page, 'sky.hdr', game.take('editors/hdri/interior.exr'), 'sky');
      assertAlike(t, await scoreSky(page, 'interior'), 28);

      await game.save(page, 'models/fox.glb.kiln', '{ "model": { "scale": 0.01 } }', 'models/fox');
      assertAlike(t, await page.evaluate(async () => {
        await frame(0, ['fox']);
        const empty = shot(130, 170, 220, 120);
        await frame();
        return { shrunken: likeness(130, 170, empty) };
      }), 40);
      await game.save(page, 'models/fox.glb.kiln', '{}', 'models/fox');
      await checkFox(t, page);
    });
  });
}
