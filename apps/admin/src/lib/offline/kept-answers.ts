import { hashKey } from '@tanstack/react-query';
import { createStore, del, delMany, entries, get, promisifyRequest, set } from 'idb-keyval';

/** Cuts out of an answer whatever must not lie on the device. */
export type Strip = (data: never) => unknown;

interface Kept {
  userId: string;
  keptAt: number;
  data: unknown;
}

const KEPT_FOR_MS = 24 * 60 * 60_000;

const store = createStore('postern.kept', 'answers');
/** The same answers uncut, for as long as the page is open. */
const whole = new Map<string, unknown>();

// A browser may refuse storage. The screens then work as they do with none kept.
const ignore = (): undefined => undefined;
const isCurrent = ({ keptAt }: Kept): boolean => Date.now() - keptAt < KEPT_FOR_MS;

export function keyOf(path: string, input: unknown): string {
  // A paged list adds `direction` to its input, and an empty search is none.
  const { direction: _direction, search, ...rest } = { ...(input as Record<string, unknown>) };
  return hashKey([path, rest, search || '']);
}

export function keepAnswer(key: string, userId: string, data: unknown, strip: Strip): Promise<void> {
  whole.set(key, data);
  return set(key, { userId, keptAt: Date.now(), data: strip(data as never) }, store).catch(ignore);
}

/** Without a `userId`, the page does not know its user yet, and takes the last one's. */
export async function readKept(key: string, userId: string | undefined): Promise<unknown> {
  if (whole.has(key)) return whole.get(key);
  const kept = await get<Kept>(key, store).catch(ignore);
  return kept && isCurrent(kept) && kept.userId === (userId ?? kept.userId) ? kept.data : undefined;
}

/** Works a change that the server has confirmed into the kept answer, if there is one. */
export function reviseKept<Data>(key: string, revise: (data: Data) => Data, strip: Strip): Promise<void> {
  if (whole.has(key)) whole.set(key, revise(whole.get(key) as Data));
  return store('readwrite', (answers) => {
    const reading: IDBRequest<Kept | undefined> = answers.get(key);
    reading.onsuccess = () => {
      const kept = reading.result;
      if (kept) answers.put({ ...kept, data: strip(revise(kept.data as Data) as never) }, key);
    };
    return promisifyRequest<void>(answers.transaction);
  }).catch(ignore);
}

export function forgetAnswer(key: string): Promise<void> {
  whole.delete(key);
  return del(key, store).catch(ignore);
}

/** Deletes the answers of the users that `isGone` picks, and all that are too old. */
export async function forgetAnswers(isGone: (userId: string) => boolean): Promise<void> {
  const all = (await entries<string, Kept>(store).catch(ignore)) ?? [];
  const keys = all.filter(([, kept]) => isGone(kept.userId) || !isCurrent(kept)).map(([key]) => key);
  if (keys.length > 0) await delMany(keys, store).catch(ignore);
}
