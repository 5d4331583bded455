// Plays GLB files in three.js. The file named holds a list of poses, each with a model, a clip, a time, and either the
// points wanted or another model. Prints, for each, the furthest that a point of one is from all of the other's, as a
// share of the model's size.
import { readFileSync } from 'node:fs';
import { AnimationMixer, Box3, LoopOnce, Mesh, Vector3 } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

/** @typedef {{ file: string, clip: number, seconds?: number, wanted: number[][] | string }} Pose */

/** @param {string} file @param {Pose} pose */
async function pointsOf(file, { clip, seconds }) {
    // Node decodes no images.
    const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
    loader.register(() => ({ name: 'no_images', loadTexture: () => /** @type {any} */ (Promise.resolve(null)) }));
    const { scene, animations } = await loader.parseAsync(new Uint8Array(readFileSync(file)).buffer, '');
    if (seconds !== undefined) {
        const mixer = new AnimationMixer(scene);
        for (const each of clip < 0 ? animations : [animations[clip]]) {
            const action = mixer.clipAction(each).setLoop(LoopOnce, 1);
            action.clampWhenFinished = true;
            action.play();
        }
        mixer.update(seconds);
    }
    scene.updateMatrixWorld(true);
    /** @type {Vector3[]} */
    const points = [];
    scene.traverse((mesh) => {
        if (!(mesh instanceof Mesh)) return;
        for (let i = 0; i < mesh.geometry.attributes.position.count; ++i)
            points.push(mesh.localToWorld(mesh.getVertexPosition(i, new Vector3())));
    });
    return points;
}

/** @param {Vector3[]} points @param {Vector3[]} others */
function furthest(points, others) {
    let worst = 0;
    for (const point of points) {
        let nearest = 1e30;
        for (let i = 0; i < others.length && nearest > worst; ++i)
            nearest = Math.min(nearest, point.distanceToSquared(others[i]));
        worst = Math.max(worst, nearest);
    }
    return Math.sqrt(worst);
}

const misfits = [];
for (const pose of /** @type {Pose[]} */ (JSON.parse(readFileSync(process.argv[2], 'utf8')))) {
    const got = await pointsOf(pose.file, pose);
    const wanted =
        typeof pose.wanted === 'string'
            ? await pointsOf(pose.wanted, pose)
            : pose.wanted.map((point) => new Vector3().fromArray(point));
    const size = new Box3().setFromPoints(wanted).getSize(new Vector3()).length();
    misfits.push(Math.max(furthest(got, wanted), furthest(wanted, got)) / size);
}
console.log(JSON.stringify(misfits));
