// Run with tsx: solves one made-up centre, checks it and prints what it took. Arguments: candidates, assessors, rooms, days.

import { centre } from './centres.fixture.ts';
import { check } from './checker.fixture.ts';
import { loadHighs } from './load-highs.ts';
import { propose } from './propose.ts';

const [candidates = 8, assessors = 4, rooms = 3, days = 2] = process.argv.slice(2).map(Number);
const problem = centre(candidates, assessors, rooms);
problem.venue.days.splice(days);

const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
const { outcome, sittings } = propose(await loadHighs(), problem, () => {});
const { user, system } = process.cpuUsage(cpuBefore);
const cost = {
  seconds: Math.round(performance.now() - began) / 1000,
  cpuSeconds: Math.round((user + system) / 1000) / 1000,
  peakMegabytes: Math.round(process.resourceUsage().maxRSS / 1024),
};
console.log(JSON.stringify({ outcome, ...cost, ...(sittings.length > 0 && check(problem, sittings)) }));
