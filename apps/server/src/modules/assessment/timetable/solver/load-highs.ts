import { createRequire } from 'node:module';
import type { Highs } from 'highs';

// The package's types describe its CommonJS build only.
export const loadHighs: () => Promise<Highs> = createRequire(import.meta.url)('highs');
