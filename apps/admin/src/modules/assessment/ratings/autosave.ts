import type { Rating } from '@postern/contract/ratings';

export type Content = Pick<Rating, 'score' | 'evidence'>;

/** A change that the server does not have yet. */
export interface Edit {
  content: Content;
  /** The saved version that it builds on. */
  version: number;
  /** Sent without an answer. It may have arrived, so it is sent again before anything newer. */
  unconfirmed?: Content;
  /** What has been saved elsewhere meanwhile. */
  conflict?: Rating;
  refusal?: string;
}

export type Outcome = { version: number } | { conflict: Rating } | { refusal: string } | 'unreachable';

export interface AutosaveState {
  saved: Record<string, Rating>;
  edits: Record<string, Edit>;
  isOffline: boolean;
}

const PAUSE_MS = 600;
const RETRY_MS = 3000;

export function contentOf({ saved, edits }: AutosaveState, cellId: string): Content {
  const { score = null, evidence = '' } = edits[cellId]?.content ?? saved[cellId] ?? {};
  return { score, evidence };
}

export function isBlocked({ conflict, refusal }: Edit): boolean {
  return Boolean(conflict ?? refusal);
}

/** Saves one sheet's cells, one request at a time, and drops no edit until the server has it or the user says so. */
export class Autosave {
  state: AutosaveState;
  readonly #send: (rating: Rating) => Promise<Outcome>;
  readonly #listeners = new Set<() => void>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #queue: Promise<void> = Promise.resolve();

  constructor(send: (rating: Rating) => Promise<Outcome>, edits: AutosaveState['edits'] = {}) {
    this.#send = send;
    this.state = { saved: {}, edits, isOffline: false };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Takes in ratings from the server. An answer that was overtaken by a save changes nothing. */
  receive(ratings: Rating[]): void {
    const saved = { ...this.state.saved };
    for (const rating of ratings) {
      if (rating.version > (saved[rating.cellId]?.version ?? 0)) saved[rating.cellId] = rating;
    }
    this.#update({ saved });
  }

  change(cellId: string, changes: Partial<Content>): void {
    const edit = this.state.edits[cellId] ?? { version: this.state.saved[cellId]?.version ?? 0 };
    const content = { ...contentOf(this.state, cellId), ...changes };
    this.#setEdit(cellId, { ...edit, content, refusal: undefined });
    this.#flushIn('score' in changes ? 0 : PAUSE_MS);
  }

  /** Sends a refused edit again, or a conflicting one in place of what is saved. */
  insist(cellId: string): void {
    const edit = this.state.edits[cellId];
    if (edit) this.#setEdit(cellId, { content: edit.content, version: (edit.conflict ?? edit).version });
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
      if (isBlocked(edit)) continue;
      const isRepeat = Boolean(edit.unconfirmed);
      await this.#sendCell(cellId);
      if (isRepeat && !this.state.isOffline) await this.#sendCell(cellId);
      if (this.state.isOffline) return this.#flushIn(RETRY_MS);
    }
  }

  async #sendCell(cellId: string): Promise<void> {
    const before = this.state.edits[cellId];
    if (!before || isBlocked(before)) return;
    const sent = before.unconfirmed ?? before.content;
    this.#setEdit(cellId, { ...before, unconfirmed: sent });
    const outcome = await this.#send({ cellId, ...sent, version: before.version });
    this.#update({ isOffline: outcome === 'unreachable' });
    if (outcome === 'unreachable') return;

    // The user may have typed on meanwhile.
    const content = contentOf(this.state, cellId);
    if ('conflict' in outcome) this.receive([outcome.conflict]);
    if ('version' in outcome) this.receive([{ cellId, ...sent, ...outcome }]);
    const isDone = 'version' in outcome && content.score === sent.score && content.evidence === sent.evidence;
    this.#setEdit(cellId, isDone ? undefined : { content, version: before.version, ...outcome });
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
