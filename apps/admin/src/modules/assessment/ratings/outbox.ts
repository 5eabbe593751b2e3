import { createStore } from '../../../lib/store.ts';
import { Autosave, type AutosaveState, type Edit, type Saved } from './autosave.ts';
import { sendCell } from './send-cell.ts';
import { type SheetRef, sheetKey, type Unsent, UnsentStore } from './unsent-store.ts';

export interface OpenSheet {
  ref: SheetRef;
  autosave: Autosave;
}

interface News extends Unsent {
  isOver: boolean;
  saved: Saved | undefined;
}

const RETRY_MS = 3000;

/** All of one user's sheets. They outlive their screens, the tab and the session, and are sent from any page. */
export class Outbox {
  /** Settles once what an earlier page left on the device has been taken in. */
  readonly ready: Promise<void>;
  /** The sheets that have edits. */
  readonly unsent = createStore<OpenSheet[]>([]);
  /** The browser has refused to store an edit, so closing the tab would lose it. */
  readonly isUnstored = createStore(false);
  readonly #sheets = new Map<string, OpenSheet>();
  readonly #store: UnsentStore;
  readonly #tabs: BroadcastChannel;
  readonly #writes = new Set<Promise<void>>();
  #isAdopting = false;
  #isSending = false;

  constructor(userId: string) {
    this.#store = new UnsentStore(userId);
    this.#tabs = new BroadcastChannel(`postern.unsent.${userId}`);
    this.#tabs.onmessage = ({ data }: MessageEvent<News>) => this.#adopt(data);
    this.ready = this.#load()
      .catch(() => this.isUnstored.set(true))
      .then(() => this.#takeOverFromTab(userId));

    const send = (): void => void this.#sendAll();
    void this.ready.then(send);
    setInterval(send, RETRY_MS);
    addEventListener('online', send);
    // A tablet that is put down may freeze the page before the pause in typing is over.
    document.addEventListener('visibilitychange', send);
    addEventListener('beforeunload', (event) => {
      const isAtRisk = this.#writes.size > 0 || this.isUnstored.get();
      if (isAtRisk && this.unsent.get().length > 0) event.preventDefault();
    });
  }

  open(ref: SheetRef): Autosave {
    const known = this.#sheets.get(sheetKey(ref));
    if (known) return known.autosave;
    const autosave = new Autosave((cell) => sendCell(ref, cell));
    let before = autosave.state;
    autosave.subscribe(() => {
      if (!this.#isAdopting) this.#record(ref, before, autosave.state);
      before = autosave.state;
      const all = [...this.#sheets.values()];
      this.unsent.set(all.filter(({ autosave }) => Object.keys(autosave.state.edits).length > 0));
    });
    this.#sheets.set(sheetKey(ref), { ref, autosave });
    return autosave;
  }

  /** Settles once the device no longer holds the sheet's edits. */
  async discard(key: string): Promise<void> {
    const autosave = this.#sheets.get(key)?.autosave;
    for (const cellId of Object.keys(autosave?.state.edits ?? {})) autosave?.discard(cellId);
    await Promise.all(this.#writes);
  }

  async #load(): Promise<void> {
    for (const unsent of await this.#store.readAll())
      this.#adopt({ ...unsent, isOver: false, saved: undefined });
  }

  /** The first release kept unsent edits in the tab, which may have stayed open through an upgrade. */
  #takeOverFromTab(userId: string): void {
    const prefix = `postern.ratings.${userId}.`;
    for (const [key, json] of Object.entries<string>(sessionStorage)) {
      if (!key.startsWith(prefix)) continue;
      const autosave = this.open({ candidateId: key.slice(prefix.length), title: '', cellNames: {} });
      for (const [cellId, edit] of Object.entries<Edit>(JSON.parse(json)))
        autosave.adopt(cellId, { ...edit, changedAt: 1 });
      sessionStorage.removeItem(key);
    }
  }

  #adopt({ sheet, cellId, edit, isOver, saved }: News): void {
    const autosave = this.open(sheet);
    this.#isAdopting = true;
    autosave.adopt(cellId, edit, isOver);
    this.#isAdopting = false;
    if (saved) autosave.receive([saved]);
  }

  #record(sheet: SheetRef, before: AutosaveState, after: AutosaveState): void {
    for (const [cellId, edit] of Object.entries({ ...before.edits, ...after.edits })) {
      if (before.edits[cellId] === after.edits[cellId]) continue;
      const isOver = !after.edits[cellId];
      this.#tabs.postMessage({ sheet, cellId, edit, isOver, saved: after.saved[cellId] } satisfies News);
      const write: Promise<void> = this.#store
        .write({ sheet, cellId, edit }, isOver)
        .catch(() => this.isUnstored.set(true))
        .finally(() => this.#writes.delete(write));
      this.#writes.add(write);
    }
  }

  async #sendAll(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    for (const sheet of this.unsent.get()) {
      await sheet.autosave.flush();
      if (!sheet.autosave.state.isOffline) continue;
      // One failure is enough for a round. The sheet goes last, so that it cannot hold up the others for good.
      this.#sheets.delete(sheetKey(sheet.ref));
      this.#sheets.set(sheetKey(sheet.ref), sheet);
      break;
    }
    this.#isSending = false;
  }
}

const outboxes = new Map<string, Outbox>();

export function outboxOf(userId: string): Outbox {
  const outbox = outboxes.get(userId) ?? new Outbox(userId);
  outboxes.set(userId, outbox);
  return outbox;
}
