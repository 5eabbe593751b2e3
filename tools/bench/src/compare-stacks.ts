import { cycle } from './cycle.ts';
import { type Figures, printTable } from './report.ts';
import type { Site } from './site.ts';
import { callOf, checkStack } from './stacks/check-stack.ts';
import { type Load, loadStack, type Round } from './stacks/load-stack.ts';
import { STACKS, type StackName, UNGUARDED } from './stacks/procedure.ts';
import { copyToBetterAuth, seedUsers, type User } from './stacks/seed-users.ts';
import { type Stack, startStack } from './stacks/start-stack.ts';
import { alternate, ratio, summarise } from './statistics.ts';

const USERS = 1000;
type LoadOf = (stack: StackName) => Load;

// The time goes to the headline's two sides. A peer that is several times slower needs less to show it.
const CROWD_MS: Partial<Record<StackName, number>> = { stock: 3500, guarded: 3500 };

const WARM_UP: LoadOf = () => ({ connections: 64, ms: 4000 });
const CROWD: LoadOf = (stack) => ({ connections: 64, ms: CROWD_MS[stack] ?? 1500 });
const ALONE: LoadOf = () => ({ connections: 1, ms: 200 });

type Series = (stack: StackName, figure: keyof Round) => number[];

async function measure(stacks: Stack[], users: User[], loadOf: LoadOf, rounds: number): Promise<Series> {
  const sides = stacks.map((stack) => ({
    stack,
    next: cycle(users.map((user) => callOf(stack.name, user))),
  }));
  const results = await alternate(sides, rounds, ({ stack, next }) =>
    loadStack(stack, next, loadOf(stack.name)),
  );
  return (name, figure) => results[STACKS.indexOf(name)]?.map((round) => round[figure]) ?? [];
}

async function startStacks(site: Site, profileFolder?: string): Promise<{ stacks: Stack[]; users: User[] }> {
  const [ours, theirs] = [await site.install('stacks'), await site.install('better_auth')];
  const users = await seedUsers(ours.database, USERS);
  const outsiders = await seedUsers(ours.database, 3);
  await ours.database.exec('ANALYZE');
  await copyToBetterAuth(theirs.env.DATABASE_URL, [...users, ...outsiders]);

  const env = { ...ours.env, BETTER_AUTH_DATABASE_URL: theirs.env.DATABASE_URL };
  const stacks = await Promise.all(STACKS.map((name) => startStack(name, env, site.folder, profileFolder)));
  const [nextMember, nextOutsider] = [cycle(users), cycle(outsiders)];
  for (const stack of stacks.filter(({ name }) => !UNGUARDED.includes(name))) {
    const { database } = stack.name === 'betterAuth' ? theirs : ours;
    await checkStack(stack, database, nextMember(), nextOutsider());
  }
  return { stacks, users };
}

export async function compareStacks(site: Site, rounds: number, profileFolder?: string): Promise<Figures> {
  const { stacks, users } = await startStacks(site, profileFolder);
  await measure(stacks, users, WARM_UP, 1);
  const crowd = await measure(stacks, users, CROWD, rounds);
  const alone = await measure(stacks, users, ALONE, rounds);
  await Promise.all(stacks.map((stack) => stack.stop()));

  printTable(STACKS, (name) => ({
    'calls/s, 64 connections': summarise(crowd(name, 'callsPerSecond')),
    'CPU µs/call in Node': summarise(crowd(name, 'cpuMicrosecondsPerCall')),
    'ms, 1 connection': summarise(alone(name, 'medianMs')),
  }));
  const guarded = crowd('guarded', 'callsPerSecond');
  return {
    handlerVsStock: ratio(crowd('handler', 'callsPerSecond'), crowd('stock', 'callsPerSecond')),
    guardedVsBare: ratio(guarded, crowd('bare', 'callsPerSecond')),
    guardedVsStock: ratio(guarded, crowd('stock', 'callsPerSecond')),
    guardedVsHandWritten: ratio(guarded, crowd('handWritten', 'callsPerSecond')),
    guardedVsAssembled: ratio(guarded, crowd('assembled', 'callsPerSecond')),
    guardedVsBetterAuth: ratio(guarded, crowd('betterAuth', 'callsPerSecond')),
    latencyVsAssembled: ratio(alone('guarded', 'medianMs'), alone('assembled', 'medianMs')),
  };
}
