// Kiln's web runtime. types/kiln.d.ts describes it.

export { deleteCache } from './cache.js';
export { openProject } from './project.js';
export { Resource } from './resource.js';
