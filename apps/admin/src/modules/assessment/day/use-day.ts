import type { Day, DaySlot } from '@postern/contract/day';
import type { Plan } from '@postern/contract/plan';
import { createContext, useContext } from 'react';
import { type Autosave, type Saved, SUBMISSION } from '../ratings/autosave.ts';
import { cellsOf } from '../ratings/kept-sheets.ts';
import { cellNamesOf, type SheetRef } from '../ratings/unsent-store.ts';
import { useOutbox } from '../ratings/use-autosave.ts';

/** With its plan in the user's language. */
export interface OwnDay extends Day {
  engagementId: string;
}

export const DayContext = createContext<OwnDay | undefined>(undefined);

export function useDay(): OwnDay {
  const day = useContext(DayContext);
  if (!day) throw new Error('This component belongs under routes/_app/day/$engagementId');
  return day;
}

export type SeatState = 'not_started' | 'draft' | 'waiting' | 'submitted' | 'abstained' | 'unrated';

/** One candidate in one sitting, with what the server has and what is still on the device. */
export interface Seat {
  candidate: Day['candidates'][number];
  ref: SheetRef;
  autosave: Autosave;
  state: SeatState;
  isOpen: boolean;
  /** As the day was loaded. */
  loaded: Day['sheets'][number] | undefined;
}

export function savedCellsOf({ loaded }: Pick<Seat, 'loaded'>): Saved[] {
  return loaded ? cellsOf(loaded) : [];
}

export function exerciseOf({ plan }: Day, { exerciseId }: DaySlot): Plan['exercises'][number] | undefined {
  return plan?.exercises.find(({ id }) => id === exerciseId);
}

/** An assessor may also have to attend an exercise in which nothing is theirs to rate. */
function isRated(day: Day, slot: DaySlot): boolean {
  const hasCells = day.plan?.cells.some(({ exerciseId }) => exerciseId === slot.exerciseId) ?? false;
  return hasCells && exerciseOf(day, slot)?.kind !== 'unobserved';
}

function stateOf({
  candidate,
  autosave,
  loaded,
}: Pick<Seat, 'candidate' | 'autosave' | 'loaded'>): SeatState {
  const { edits, saved } = autosave.state;
  if (loaded?.isSubmitted) return 'submitted';
  if (candidate.hasAbstained) return 'abstained';
  if (edits[SUBMISSION]) return 'waiting';
  return loaded || Object.keys({ ...edits, ...saved }).length > 0 ? 'draft' : 'not_started';
}

/** Gives the way to look up a sitting's seats, and renders again whenever one of them changes. */
export function useSeats(): (slot: DaySlot) => Seat[] {
  const day = useDay();
  const outbox = useOutbox();
  outbox.unsent.useValue();
  return (slot) => {
    const { exerciseId } = slot;
    const sheets = day.sheets.filter((sheet) => sheet.exerciseId === exerciseId);
    const present = day.candidates.filter(({ id }) => slot.candidateIds.includes(id));
    const cells = day.plan?.cells.filter((cell) => cell.exerciseId === exerciseId) ?? [];
    const cellNames = day.plan ? cellNamesOf(day.plan, cells) : {};
    return present.map((candidate) => {
      const ref = {
        candidateId: candidate.id,
        exercise: { engagementId: day.engagementId, exerciseId },
        title: `${candidate.name} · ${exerciseOf(day, slot)?.name}`,
        cellNames,
      };
      const loaded = sheets.find(({ candidateId }) => candidateId === candidate.id);
      const seat = { candidate, ref, loaded, autosave: outbox.open(ref) };
      const state = isRated(day, slot) ? stateOf(seat) : 'unrated';
      return { ...seat, state, isOpen: state === 'not_started' || state === 'draft' };
    });
  };
}
