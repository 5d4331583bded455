// Prints the file named as meshoptimizer's own encoder packs it for KHR_meshopt_compression, given its stride.
import { readFileSync } from 'node:fs';
import { MeshoptEncoder } from 'meshoptimizer';

await MeshoptEncoder.ready;
const data = new Uint8Array(readFileSync(process.argv[2]));
const stride = Number(process.argv[3]);
const [bestLevel, version] = [3, 1];
process.stdout.write(MeshoptEncoder.encodeVertexBufferLevel(data, data.length / stride, stride, bestLevel, version));
