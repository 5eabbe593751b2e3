import { writeFileSync } from 'node:fs';
import { readSurface, SNAPSHOT } from './surface.ts';

writeFileSync(SNAPSHOT, (await readSurface()).map((entry) => `${JSON.stringify(entry)}\n`).join(''));
