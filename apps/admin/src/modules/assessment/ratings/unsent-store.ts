import type { Plan } from '@postern/contract/plan';
import { createStore, promisifyRequest, type UseStore, values } from 'idb-keyval';
import type { Edit } from './autosave.ts';

/** A candidate's whole sheet, or on an assessor's day one exercise of it. */
export interface SheetRef {
  candidateId: string;
  exercise?: { engagementId: string; exerciseId: string };
  /** These name the sheet and its cells wherever its own screen cannot. */
  title: string;
  cellNames: Record<string, string>;
}

export interface Unsent {
  sheet: SheetRef;
  cellId: string;
  edit: Edit;
}

export function cellNamesOf({ competencies }: Plan, cells: Plan['cells']): SheetRef['cellNames'] {
  const nameOf = (competencyId: string): string =>
    competencies.find(({ id }) => id === competencyId)?.name ?? '';
  return Object.fromEntries(cells.map(({ id, competencyId }) => [id, nameOf(competencyId)]));
}

export function sheetKey({ candidateId, exercise }: SheetRef): string {
  return `${candidateId}/${exercise?.exerciseId ?? ''}`;
}

/** One user's unsent edits on this device. Each user has a database of their own. */
export class UnsentStore {
  readonly #store: UseStore;

  constructor(userId: string) {
    this.#store = createStore(`postern.unsent.${userId}`, 'edits');
  }

  readAll(): Promise<Unsent[]> {
    return values<Unsent>(this.#store);
  }

  /** Stores the edit, or with `isOver` deletes it. A later edit from another tab stays. */
  write(unsent: Unsent, isOver: boolean): Promise<void> {
    const key = `${sheetKey(unsent.sheet)}/${unsent.cellId}`;
    return this.#store('readwrite', (edits) => {
      const reading: IDBRequest<Unsent | undefined> = edits.get(key);
      reading.onsuccess = () => {
        if ((reading.result?.edit.changedAt ?? 0) > unsent.edit.changedAt) return;
        if (isOver) edits.delete(key);
        else edits.put(unsent, key);
      };
      return promisifyRequest<void>(edits.transaction);
    });
  }
}
