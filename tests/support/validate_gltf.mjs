// Prints the errors that Khronos's validator finds in the GLB files named, and fails if there are any.
import { readFileSync } from 'node:fs';
import validator from 'gltf-validator';

/** @typedef {{ severity: number, code: string, pointer?: string, message: string }} Issue */

const files = process.argv.slice(2);
if (files.length === 0) throw new Error('No file was given.');

for (const file of files) {
    const report = await validator.validateBytes(new Uint8Array(readFileSync(file)), { maxIssues: 0 });
    /** @type {Issue[]} */
    const errors = report.issues.messages.filter((/** @type {Issue} */ issue) => issue.severity === 0);
    for (const { code, pointer, message } of errors.slice(0, 5)) console.log(`${file}: ${code} at ${pointer}: ${message}`);
    if (errors.length > 0) process.exitCode = 1;
}
