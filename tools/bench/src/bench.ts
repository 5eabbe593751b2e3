import { availableParallelism, cpus, loadavg } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { compareFiles } from './compare-files.ts';
import { compareLimiters } from './compare-limiters.ts';
import { comparePortal } from './compare-portal.ts';
import { compareSizes } from './compare-sizes.ts';
import { compareStacks } from './compare-stacks.ts';
import { measureCapacity } from './measure-capacity.ts';
import { measureReports } from './measure-reports.ts';
import { type Figures, printFigures } from './report.ts';
import { compareRenderers } from './reports/compare-renderers.ts';
import { openSite } from './site.ts';

const PARTS = {
  stacks: compareStacks,
  limiters: compareLimiters,
  growth: compareSizes,
  portal: comparePortal,
  files: compareFiles,
};
/** Too slow for every run. */
const ON_REQUEST = { reports: measureReports, typesetting: compareRenderers, capacity: measureCapacity };

const { values } = parseArgs({
  args: process.argv.slice(2).filter((argument) => argument !== '--'),
  options: {
    json: { type: 'boolean', default: false },
    only: { type: 'string' },
    rounds: { type: 'string', default: '7' },
    profile: { type: 'string' },
  },
});
const { json, only, rounds, profile } = z
  .object({
    json: z.boolean(),
    only: z
      .enum(['stacks', 'limiters', 'growth', 'portal', 'files', 'reports', 'typesetting', 'capacity'])
      .optional(),
    rounds: z.coerce.number().int().min(1).max(50),
    profile: z.string().optional(),
  })
  .parse(values);

const site = await openSite();
try {
  console.log(`${availableParallelism()} × ${cpus()[0]?.model}, load ${loadavg()[0]}, ${site.versions}`);
  console.log(`Each figure is the median of ${rounds} rounds, with the lowest and highest in brackets.`);
  const figures: Figures = {};
  for (const part of only ? [{ ...PARTS, ...ON_REQUEST }[only]] : Object.values(PARTS)) {
    Object.assign(figures, await part(site, rounds, profile && resolve(profile)));
  }
  console.log(`Measured in ${Math.round(process.uptime())} s.`);
  printFigures(figures, json);
} catch (error) {
  console.error(error);
  process.exitCode = 1;
} finally {
  await site.close();
  // After a failure, servers are still running. They end with this process.
  if (process.exitCode) process.exit();
}
