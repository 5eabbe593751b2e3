import { parseArgs } from 'node:util';
import { startVitest } from 'vitest/node';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { short: { type: 'boolean', default: false }, seed: { type: 'string', default: '1' } },
});
if (!/^\d{1,9}$/.test(values.seed)) throw new Error('--seed takes a whole number.');

const provide = { short: values.short, seed: Number(values.seed) };
const vitest = await startVitest('test', positionals, { root: import.meta.dirname, watch: false, provide });
await vitest.close();
