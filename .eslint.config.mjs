import { createRequire } from 'node:module';

const require = createRequire(new URL('tests/package.json', import.meta.url));
const globals = require('globals');

export default [
  require('@eslint/js').configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
