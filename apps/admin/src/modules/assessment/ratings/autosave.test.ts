import type { Rating } from '@postern/contract/ratings';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Autosave, contentOf, type Outcome, SUBMISSION } from './autosave.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function answering(...outcomes: Outcome[]) {
  const send = vi.fn(async (_rating: Rating) => outcomes.shift()!);
  const sent = () => send.mock.calls.map(([{ evidence, version }]) => [evidence, version]);
  return { autosave: new Autosave(send), sent };
}

it('repeats a save whose answer was lost before it sends newer text, so that it never conflicts with itself', async () => {
  const { autosave, sent } = answering('unreachable', { version: 1 }, { version: 2 });
  autosave.change('cell', { evidence: 'One' });
  expect(await autosave.flush()).toBe(false);
  autosave.change('cell', { evidence: 'One, two' });
  expect(await autosave.flush()).toBe(true);
  expect(sent()).toEqual([
    ['One', 0],
    ['One', 0],
    ['One, two', 1],
  ]);
});

it('keeps what is typed while a save is in flight', async () => {
  const autosave: Autosave = new Autosave(async ({ version }) => {
    if (version === 0) autosave.change('cell', { evidence: 'One, two' });
    return { version: version + 1 };
  });
  autosave.change('cell', { evidence: 'One' });
  await vi.runAllTimersAsync();
  expect(autosave.state).toMatchObject({ saved: { cell: { evidence: 'One, two', version: 2 } } });
});

it('goes on with other cells past a refused one, and ignores a reload that a save has overtaken', async () => {
  const { autosave } = answering({ refusal: 'No' }, { version: 2 });
  autosave.change('removed', { evidence: 'Kept' });
  autosave.change('cell', { evidence: 'New' });
  expect(await autosave.flush()).toBe(false);
  autosave.receive([{ cellId: 'cell', score: null, evidence: 'Old', version: 1 }]);
  expect(['removed', 'cell'].map((id) => contentOf(autosave.state, id).evidence)).toEqual(['Kept', 'New']);
});

it('puts text that was typed while the saved text was withheld below that text, once', async () => {
  const conflict = { cellId: 'cell', score: 2, evidence: 'Earlier', version: 3 };
  const { autosave, sent } = answering({ conflict }, 'unreachable', { version: 4 });
  autosave.receive([{ ...conflict, evidence: '', isWithheld: true }]);
  autosave.change('cell', { evidence: 'Later' });
  await autosave.flush();
  autosave.receive([conflict]);
  expect(await autosave.flush()).toBe(true);
  expect(sent()).toEqual([
    ['Later', 0],
    ['Earlier\nLater', 3],
    ['Earlier\nLater', 3],
  ]);
});

it('holds a submission back for as long as a cell is not saved', async () => {
  const { autosave, sent } = answering({ refusal: 'No' }, { version: 1 }, { version: 0 });
  autosave.change(SUBMISSION, {});
  autosave.change('cell', { evidence: 'One' });
  expect([await autosave.flush(), sent().length]).toEqual([false, 1]);
  autosave.insist('cell');
  expect([await autosave.flush(), sent().length]).toEqual([true, 3]);
});
