import { z } from 'zod';
import { MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from './limits.ts';

// PostgreSQL can store neither NUL nor half a surrogate pair.
const STORABLE = /^[^\0\p{Cs}]*$/u;
const ONE_LINE = /^[^\p{Cc}\p{Cs}]*$/u;

/** One line of text, trimmed, possibly empty. */
export function line(maxLength: number = MAX_NAME_LENGTH): z.ZodString {
  return z.string().trim().max(maxLength).regex(ONE_LINE, 'Must be one line, without control characters');
}

/** Text of several lines, kept as typed. */
export function paragraphs(maxLength: number): z.ZodString {
  return z.string().max(maxLength).regex(STORABLE, 'Contains characters that cannot be stored');
}

export const id = line(64).min(1);
export const name = line().min(1);
export const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .check(z.email({ pattern: /^[^\s@"<>,;\p{C}]+@[^\s@"<>,;\p{C}]+\.[^\s@"<>,;.\p{C}]+$/u }));
export const newPassword = z.string().min(MIN_PASSWORD_LENGTH).max(MAX_PASSWORD_LENGTH);
export const givenPassword = z.string().max(MAX_PASSWORD_LENGTH);
export const token = z.string().max(128);
export const language = z.enum(['en', 'de']);
export const level = z.enum(['read', 'write', 'admin']);
export const audience = z.enum(['company', 'candidate']);

function isTimeZone(zone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: zone }));
  } catch {
    return false;
  }
}

export const timeZone = line(64).refine(isTimeZone, 'Must be a time zone such as Europe/Berlin');

/** For outputs: an operation returns a `Date`, the caller gets an ISO string. */
export const timestamp = z
  .date()
  .transform((date) => date.toISOString())
  .pipe(z.string());

/** An instant, or a day (`2027-05-12`), which means the end of that day in the workspace's time zone. */
export const expiry = z.union([z.iso.date(), z.iso.datetime({ offset: true })]);

export const created = z.object({ id: z.string() });

export const paging = z.object({
  cursor: id.nullish(),
  limit: z.int().min(1).max(500).default(100),
});
export const searchPaging = paging.extend({ search: line().optional() });

export function listOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

/** The `version` of the record as the caller read it. If it has changed since, the update is refused with 409. */
export const readVersion = z.int().min(0).optional();

/** For an input's `seen`: what the caller showed its user. If it is no longer so, the change is refused with 409. */
export function seenAs<Shape extends z.ZodRawShape>(shape: Shape): z.ZodOptional<z.ZodObject<Shape>> {
  return z.object(shape).optional();
}

export const workspaceRef = z.object({ workspaceId: id });
export const engagementRef = z.object({ engagementId: id });
export const candidateRef = z.object({ candidateId: id });

/** What documents and notes belong to. */
export const subjectRef = z.object({ subjectType: z.enum(['engagement', 'candidate']), subjectId: id });

export type Language = z.infer<typeof language>;
export type Level = z.infer<typeof level>;
export type Audience = z.infer<typeof audience>;
export type Paging = z.infer<typeof paging>;
export type SearchPaging = z.infer<typeof searchPaging>;

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}
