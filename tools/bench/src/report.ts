import type { Summary } from './statistics.ts';

export type Figures = Record<string, Summary>;

const AIMS: Record<string, { atLeast?: number; atMost?: number }> = {
  guardedVsStock: { atLeast: 1.8 },
  guardedVsAssembled: { atLeast: 4 },
  guardedVsBetterAuth: { atLeast: 7 },
  latencyVsAssembled: { atMost: 1 },
  redisLimiter: { atLeast: 1.5 },
  memoryLimiter: { atLeast: 1 },
  limiterHeapMb: { atMost: 50 },
  portalReportVsRelease: { atLeast: 3 },
  reportsPeakMiB: { atMost: 850 },
  firstStartPeakMiB: { atMost: 850 },
  scansPeakMiB: { atMost: 850 },
  uploadsPeakMiB: { atMost: 850 },
  backupsPeakMiB: { atMost: 850 },
  backupsVsData: { atMost: 1.2 },
  typesetVsRelease: { atMost: 1 },
  typesetGrowth: { atMost: 1.25 },
  stallUnderRelease: { atMost: 10 },
  stallUnderFiles: { atMost: 10 },
  crowdUnderDownloads: { atMost: 3 },
  growth: { atMost: 1.5 },
};

const { format } = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

function describe({ median, min, max }: Summary): string {
  return min === max ? format(median) : `${format(median)} (${format(min)} to ${format(max)})`;
}

function mapValues<From, To>(
  record: Record<string, From>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

export function printTable<Name extends string>(
  names: readonly Name[],
  rowOf: (name: Name, index: number) => Figures,
): void {
  console.table(
    Object.fromEntries(names.map((name, index) => [name, mapValues(rowOf(name, index), describe)])),
  );
}

function verdictOn(key: string, { median }: Summary): string {
  const aim = AIMS[key];
  if (!aim) return '';
  const { atLeast = 0, atMost = Number.POSITIVE_INFINITY } = aim;
  const wording = aim.atLeast ? `${atLeast} or more` : `${atMost} or less`;
  return `${wording}: ${median >= atLeast && median <= atMost ? 'reached' : 'MISSED'}`;
}

export function printFigures(figures: Figures, asJson: boolean): void {
  console.table(
    mapValues(figures, (figure, key) => ({ figure: describe(figure), aim: verdictOn(key, figure) })),
  );
  if (asJson) console.log(JSON.stringify(mapValues(figures, ({ median }) => Number(median.toFixed(3)))));
}
