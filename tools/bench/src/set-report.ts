// A process of its own for one renderer, so that its peak of memory is its own.
import { readFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';

export interface Job {
  /** A build's `render.worker.js`. */
  renderer: string;
  warmUp: object[];
  specs: object[];
}

export interface Cost {
  cpuMs: number;
  pageCount: number;
  peakMiB: number;
}

const { renderer, warmUp, specs }: Job = JSON.parse(readFileSync(0, 'utf8'));
const { typeset } = await import(pathToFileURL(renderer).href);

async function setAll(all: object[]): Promise<number> {
  let pages = 0;
  for (const spec of all) {
    pages += (await typeset(spec)).pageCount;
    await nextTurn();
  }
  return pages;
}

await setAll(warmUp);
const before = process.cpuUsage();
const pages = await setAll(specs);
const { user, system } = process.cpuUsage(before);
const cost: Cost = {
  cpuMs: (user + system) / 1000 / specs.length,
  pageCount: pages / specs.length,
  peakMiB: process.resourceUsage().maxRSS / 1024,
};
console.log(JSON.stringify(cost));
