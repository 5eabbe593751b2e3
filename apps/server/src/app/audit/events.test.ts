import { expect, it } from 'vitest';
import { journaledActions } from '../../platform/audit/events.ts';
import { predicateOf } from '../../platform/audit/sentences.ts';
import { FEATURES } from '../features.ts';

const events = FEATURES.flatMap(({ events = {} }) => Object.entries(events));
const actions = events.map(([action]) => action);

it('declares each action once, in snake case, since the names are stored for good', () => {
  expect(actions).toEqual([...new Set(actions)].filter((action) => /^\w+\.[a-z_]+$/.test(action)));
});

it('says the same things in both languages, and only what the details hold', () => {
  const placeholders = (text: string) => [...text.matchAll(/\{(\w+)\}/g)].map(([, key]) => key).sort();
  for (const [action, { en, de, details }] of events) {
    expect(placeholders(de), action).toEqual(placeholders(en));
    const known = ['target', 'subject', 'credits', ...Object.keys(details?.shape ?? {})];
    expect(known, action).toEqual(expect.arrayContaining(placeholders(en)));
  }
});

it('repeats after a restore whatever took something away', () => {
  const takesAway =
    /erased|deleted|revoked|rotated|removed|withdrawn|disabled|cancelled|untied|password_changed/;
  // The first sums up events that are repeated. The others are edits that hide nothing from anybody.
  const exempt = ['user.factors_removed', 'engagement.sitting_removed', 'workspace.text_block_deleted'];
  const unrepeated = actions.filter((action) => !journaledActions(FEATURES).includes(action));
  expect(unrepeated.filter((action) => takesAway.test(action)).sort()).toEqual(exempt.sort());
});

it.each(['en', 'de'] as const)('gives each action a label of its own in the filter (%s)', (language) => {
  const labels = actions.map((action) => predicateOf(FEATURES, action, language, () => '…'));
  expect(labels.filter((label, at) => labels.indexOf(label) !== at)).toEqual([]);
});
