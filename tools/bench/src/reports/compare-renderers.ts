import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ReportSnapshot } from '@postern/contract/reports';
import { buildRelease, CHECKOUT } from '@postern/testkit/release';
import { longReport, reportSpec } from '../postern.ts';
import { type Figures, printTable } from '../report.ts';
import type { Cost, Job } from '../set-report.ts';
import type { Site } from '../site.ts';
import { alternate, ratio, summarise } from '../statistics.ts';
import { releaseSpec } from './release-spec.ts';

const SCRIPT = fileURLToPath(new URL('./set-report.js', import.meta.url));
const WARM_UP = 5;
const SINGLE_REPORTS = 30;

interface Side {
  root: string;
  specOf(report: ReportSnapshot): object;
}

function measure({ root, specOf }: Side, warmUp: ReportSnapshot[], reports: ReportSnapshot[]): Cost {
  const renderer = join(root, 'apps/server/dist/render.worker.js');
  const job: Job = { renderer, warmUp: warmUp.map(specOf), specs: reports.map(specOf) };
  return JSON.parse(
    execFileSync(process.execPath, [SCRIPT], { input: JSON.stringify(job), encoding: 'utf8' }),
  );
}

/** This build's renderer beside the release's, on the same made-up German reports. */
export async function compareRenderers(_site: Site, rounds: number): Promise<Figures> {
  const edition = { version: 1, date: new Date(), timeZone: 'UTC' };
  const sides: Side[] = [
    { root: CHECKOUT, specOf: (report) => ({ ...reportSpec(report, edition), date: undefined }) },
    { root: await buildRelease(), specOf: releaseSpec },
  ];
  const group = longReport(WARM_UP + SINGLE_REPORTS, 'candidate');
  const singles = group.candidates.map((candidate) => ({ ...group, candidates: [candidate] }));
  const warmUp = singles.splice(0, WARM_UP);

  async function compare(label: string, reports: ReportSnapshot[]): Promise<Cost[][]> {
    const costs = await alternate(sides, rounds, async (side) => measure(side, warmUp, reports));
    console.log(label);
    printTable(['this build', 'b0377b3'], (_name, side) => {
      const of = (key: keyof Cost) => summarise(costs[side]?.map((cost) => cost[key]) ?? []);
      return { 'ms of CPU': of('cpuMs'), pages: of('pageCount'), 'peak MiB': of('peakMiB') };
    });
    return costs;
  }
  const cpu = (costs: Cost[] = [], count = 1): number[] => costs.map(({ cpuMs }) => cpuMs / count);
  const [single, singleThen] = await compare("A candidate's report", singles);
  const [fifty] = await compare("The company's, for 50", [longReport(50)]);
  const [many = []] = await compare("The company's, for 500", [longReport(500)]);
  return {
    typesetVsRelease: ratio(cpu(single), cpu(singleThen)),
    typesetGrowth: ratio(cpu(many, 500), cpu(fifty, 50)),
    typesetPeakMiB: summarise(many.map(({ peakMiB }) => peakMiB)),
  };
}
