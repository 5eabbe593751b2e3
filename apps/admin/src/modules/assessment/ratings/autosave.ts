import type { Mark } from '@postern/contract/plan';

export interface Content {
  score: Mark;
  evidence: string;
  indicators?: string[];
}

export interface Saved extends Content {
  cellId: string;
  version: number;
  /** It comes from the device, which keeps no text that the server has. */
  isWithheld?: boolean;
}

/** A change that the server does not have yet. */
export interface Edit {
  content: Content;
  /** The saved version that it builds on. */
  version: number;
  /** Of two tabs' edits, the later one counts. */
  changedAt: number;
  /** Made while the saved text was withheld, so its text goes below that one. */
  isAddition?: boolean;
  /** Sent without an answer. It may have arrived, so it is sent again before anything newer. */
  unconfirmed?: Content;
  /** What has been saved elsewhere meanwhile. */
  conflict?: Saved;
  refusal?: string;
}

export type Outcome = { version: number } | { conflict: Saved } | { refusal: string } | 'unreachable';

export interface AutosaveState {
  saved: Record<string, Saved>;
  edits: Record<string, Edit>;
  isOffline: boolean;
}

/** Stands among the cells for the wish to submit them, and is sent once all others are saved. */
export const SUBMISSION = 'submission';

const PAUSE_MS = 600;
const NO_INDICATORS: string[] = [];

export function contentOf({ saved, edits }: AutosaveState, cellId: string): Required<Content> {
  const from = edits[cellId]?.content ?? saved[cellId];
  const { score = null, evidence = '', indicators = NO_INDICATORS } = from ?? {};
  return { score, evidence, indicators };
}

export function isBlocked({ conflict, refusal }: Edit): boolean {
  return Boolean(conflict ?? refusal);
}

function isSame(one: Content, other: Content): boolean {
  const ticks = ({ indicators = [] }: Content): string => indicators.join();
  return one.score === other.score && one.evidence === other.evidence && ticks(one) === ticks(other);
}

export function joinLines(...texts: string[]): string {
  return texts.filter(Boolean).join('\n');
}

/** Saves one sheet's cells, one request at a time, and drops no edit until the server has it or the user says so. */
export class Autosave {
  state: AutosaveState;
  readonly #send: (rating: Saved) => Promise<Outcome>;
  readonly #listeners = new Set<() => void>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #queue: Promise<void> = Promise.resolve();

  constructor(send: (rating: Saved) => Promise<Outcome>) {
    this.#send = send;
    this.state = { saved: {}, edits: {}, isOffline: false };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Takes in ratings from the server. An answer that was overtaken by a save changes nothing. */
  receive(ratings: Saved[]): void {
    const saved = { ...this.state.saved };
    const edits = { ...this.state.edits };
    for (const rating of ratings) {
      const { cellId, version, evidence, isWithheld } = rating;
      const known = saved[cellId];
      if (version > (known?.version ?? 0) || (version === known?.version && known.isWithheld))
        saved[cellId] = rating;
      const edit = edits[cellId];
      if (!edit?.isAddition || isWithheld) continue;
      const content = { ...edit.content, evidence: joinLines(evidence, edit.content.evidence) };
      edits[cellId] = { ...edit, content, isAddition: false, changedAt: edit.changedAt + 1 };
    }
    this.#update({ saved, edits });
  }

  /** Takes in an edit from the device or another tab, or with `isOver` the news that it is dealt with. */
  adopt(cellId: string, edit: Edit, isOver: boolean = false): void {
    if (edit.changedAt >= (this.state.edits[cellId]?.changedAt ?? 0))
      this.#setEdit(cellId, isOver ? undefined : edit);
  }

  change(cellId: string, changes: Partial<Content>): void {
    const { version = 0, isWithheld } = this.state.saved[cellId] ?? {};
    const edit = this.state.edits[cellId] ?? { version, isAddition: isWithheld, changedAt: 0 };
    const content = { ...contentOf(this.state, cellId), ...changes };
    const changedAt = Math.max(Date.now(), edit.changedAt + 1);
    this.#setEdit(cellId, { ...edit, content, changedAt, refusal: undefined });
    this.#flushIn('evidence' in changes ? PAUSE_MS : 0);
  }

  /** Sends a refused edit again, or a conflicting one in place of what is saved. */
  insist(cellId: string): void {
    const edit = this.state.edits[cellId];
    if (!edit) return;
    const { version } = edit.conflict ?? edit;
    this.#setEdit(cellId, { ...edit, version, conflict: undefined, refusal: undefined });
    this.#flushIn(0);
  }

  discard(cellId: string): void {
    this.#setEdit(cellId, undefined);
  }

  /** Waits for saves in flight, sends what is left, and tells whether everything is saved. */
  async flush(): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#queue = this.#queue.then(() => this.#sendAll());
    await this.#queue;
    return Object.keys(this.state.edits).length === 0;
  }

  async #sendAll(): Promise<void> {
    for (const [cellId, edit] of Object.entries(this.state.edits)) {
      if (isBlocked(edit) || cellId === SUBMISSION) continue;
      const takesTwo = Boolean(edit.unconfirmed ?? edit.isAddition);
      await this.#sendCell(cellId);
      if (takesTwo && !this.state.isOffline) await this.#sendCell(cellId);
      if (this.state.isOffline) return;
    }
    if (Object.keys(this.state.edits).length === 1) await this.#sendCell(SUBMISSION);
  }

  async #sendCell(cellId: string): Promise<void> {
    const before = this.state.edits[cellId];
    if (!before || isBlocked(before)) return;
    const sent = before.unconfirmed ?? before.content;
    if (!before.isAddition && !before.unconfirmed) this.#setEdit(cellId, { ...before, unconfirmed: sent });
    // No saved cell has version 0, so an addition is first answered with the text that it belongs under.
    const outcome = await this.#send({ cellId, ...sent, version: before.isAddition ? 0 : before.version });
    this.#update({ isOffline: outcome === 'unreachable' });
    if (outcome === 'unreachable') return;

    // The user may have typed on meanwhile, or another tab have got further.
    const now = this.state.edits[cellId];
    if (now?.version === before.version && !(before.isAddition && 'conflict' in outcome)) {
      const isDone = 'version' in outcome && isSame(now.content, sent);
      const isAddition = now.isAddition && 'refusal' in outcome;
      if ('version' in outcome) this.#remember({ cellId, ...sent, ...outcome });
      this.#setEdit(cellId, isDone ? undefined : { ...now, unconfirmed: undefined, isAddition, ...outcome });
    }
    if ('conflict' in outcome) this.receive([outcome.conflict]);
  }

  #remember(rating: Saved): void {
    if (rating.cellId !== SUBMISSION)
      this.#update({ saved: { ...this.state.saved, [rating.cellId]: rating } });
  }

  #flushIn(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), delayMs);
  }

  #setEdit(cellId: string, edit: Edit | undefined): void {
    const { [cellId]: _old, ...others } = this.state.edits;
    this.#update({ edits: edit ? { ...others, [cellId]: edit } : others });
  }

  #update(changes: Partial<AutosaveState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.#listeners) listener();
  }
}
