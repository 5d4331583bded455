// Fails to compile if the module stops matching its declarations.

import * as implementation from '../src/kiln.js';
import type * as declarations from './kiln.js';

export const matches: typeof declarations = implementation;
