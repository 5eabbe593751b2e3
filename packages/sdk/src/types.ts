import type { Downloads, Procedures, Uploads } from './generated/api.ts';

export interface CallOptions {
  /** Ends the call, also while it waits to retry. It then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** For each attempt, until the whole answer has arrived. Default 30,000. */
  timeoutMs?: number | undefined;
  /** Further attempts after the first. Default 4. */
  retries?: number | undefined;
  /** A `Retry-After` longer than this is not waited for: the call fails at once. Default 60,000. */
  maxWaitMs?: number | undefined;
  /**
   * For a mutation or an upload: called again under the same key within a day, it gets its first answer.
   * By default, each call has a random key of its own.
   */
  idempotencyKey?: string | undefined;
}

/** @example const draft: Input<'engagements.create'> = { workspaceId, title, companyName } */
export type Input<Path extends keyof Procedures> = Procedures[Path]['input'];

/** @example type Link = Output<'links.list'>['items'][number] */
export type Output<Path extends keyof Procedures> = Procedures[Path]['output'];

type Arguments<Value> = undefined extends Value
  ? [input?: Value, options?: CallOptions]
  : [input: Value, options?: CallOptions];

type Paged<Path extends keyof Procedures> =
  Output<Path> extends { items: (infer Item)[]; nextCursor: string | null }
    ? {
        /** Every item of the list. A page is fetched only when the loop reaches it. */
        all(...args: Arguments<Input<Path>>): AsyncGenerator<Item, void>;
      }
    : unknown;

type Procedure<Path extends keyof Procedures> = ((...args: Arguments<Input<Path>>) => Promise<Output<Path>>) &
  Paged<Path>;

type NextName<Path, Prefix extends string> = Path extends `${Prefix}${infer Rest}`
  ? Rest extends `${infer Name}.${string}`
    ? Name
    : Rest
  : never;

/** Turns dotted paths into nested objects. */
type Group<Prefix extends string> = {
  [Name in NextName<keyof Procedures, Prefix>]: `${Prefix}${Name}` extends infer Path extends keyof Procedures
    ? Procedure<Path>
    : Group<`${Prefix}${Name}.`>;
};

export interface Postern extends Group<''> {
  /** @example await postern.upload('/documents', { subjectType: 'candidate', subjectId }, new File([bytes], 'Report.pdf')) */
  upload<Route extends keyof Uploads>(
    route: Route,
    input: Uploads[Route]['input'],
    file: File,
    options?: CallOptions,
  ): Promise<Uploads[Route]['output']>;
  /** @example const file = await postern.download('/documents/:documentId', { documentId }) */
  download<Route extends keyof Downloads>(
    route: Route,
    input: Downloads[Route]['input'],
    options?: CallOptions,
  ): Promise<File>;
}
