import { readdirSync, readFileSync } from 'node:fs';

const MS_PER_TICK = 10;
const SAMPLE_EVERY_MS = 40;

type Pid = number | string | undefined;

/** Empty for a process that has just ended. */
function proc(pid: Pid, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields after the program's name, which may hold spaces. */
function statOf(pid: Pid): string[] {
  return proc(pid, 'stat').split(') ').at(-1)?.split(' ') ?? [];
}

function mebibytes(pid: Pid, field: string): number {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(proc(pid, 'status'))?.[1] ?? 0) / 1024;
}

export function cpuMsOf(pid: Pid): number {
  const [user, system] = statOf(pid).slice(11);
  return (Number(user) + Number(system)) * MS_PER_TICK;
}

export function peakMiBOf(pid: Pid): number {
  return mebibytes(pid, 'VmHWM');
}

function descendants(but: string[] = []): string[] {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && !but.includes(name))
    .map((pid) => ({ pid, parent: statOf(pid)[1] }));
  const below = (root: string): string[] =>
    parents.filter(({ parent }) => parent === root).flatMap(({ pid }) => [pid, ...below(pid)]);
  return below(String(process.pid));
}

/** Samples the resident memory of all processes that this one starts from now on, together. Gives the way to end with the peak. */
export function watchNewProcesses(): () => number {
  const earlier = descendants();
  let peakMiB = 0;
  const timer = setInterval(() => {
    const together = descendants(earlier).reduce((sum, pid) => sum + mebibytes(pid, 'VmRSS'), 0);
    peakMiB = Math.max(peakMiB, together);
  }, SAMPLE_EVERY_MS);
  return () => {
    clearInterval(timer);
    return peakMiB;
  };
}
