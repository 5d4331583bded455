// Prints what ktx-parse finds in each KTX2 file, as one JSON object by file name.
import { Buffer } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import process from 'node:process';
import { read } from 'ktx-parse';

const described = {};
for (const file of process.argv.slice(2)) {
    const bytes = new Uint8Array(readFileSync(file));
    const texture = read(bytes);
    const levels = texture.levels.map((level) => ({
        offset: level.levelData.byteOffset,
        plainLength: level.uncompressedByteLength,
        data: Buffer.from(level.levelData).toString('base64'),
    }));
    described[basename(file)] = { ...texture, levels };
}
process.stdout.write(JSON.stringify(described));
