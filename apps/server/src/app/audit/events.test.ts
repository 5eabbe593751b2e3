import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { SENTENCES } from '../../platform/audit/sentences.ts';

const root = join(import.meta.dirname, '../..');
const recorders = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((path) => /(?<!\.test|\.fixture)\.ts$/.test(path))
  .map((path) => readFileSync(join(root, path), 'utf8'))
  .filter((source) => source.includes('recordAudit('))
  .join('\n');

it('has a sentence for every action in the source', () => {
  const quoted = [...recorders.matchAll(/'([a-z]\w*\.[a-z]\w*)'/g)].map(([, action]) => action!);
  const actions = new Set(quoted.filter((text) => !/\.(csv|json|pdf|xlsx)$/.test(text)));
  expect(actions).toContain('link.rotated');
  expect([...actions].filter((action) => !SENTENCES[action])).toEqual([]);
});

it('finds no action that is put together at run time, which the search above would miss', () => {
  expect(recorders).not.toMatch(/recordAudit\(\s*[^,]+,\s*`/);
});

it('spells what happened in snake case, since the names are stored for good', () => {
  expect(Object.keys(SENTENCES).filter((action) => !/^\w+\.[a-z_]+$/.test(action))).toEqual([]);
});

it('says the same things in both languages', () => {
  const placeholders = (text = '') => text.match(/\{\w+\}/g)?.sort();
  for (const [action, [en, de]] of Object.entries(SENTENCES)) {
    expect(de, action).toBeTruthy();
    expect(placeholders(de), action).toEqual(placeholders(en));
  }
});
