import { type Call, inputFor, inputSchemaOf, type Values } from '@postern/server/testing/walk';
import fc from 'fast-check';
import type { z } from 'zod';
import type { StaffClient } from '../rig/clients.ts';
import { SEED, times } from '../rig/options.ts';
import { BAD_BATCHES, BAD_HEADERS, BAD_UPLOADS, type BadBody, heavyBodies, MALFORMED } from './bodies.ts';
import { variantsOf } from './variants.ts';

type Fields = Record<string, unknown>;

export interface Probe {
  what: string;
  mustRefuse: boolean;
  send(fetch: StaffClient['fetch']): Promise<Response>;
}

// nginx refuses a longer request line itself.
const MAX_URL_LENGTH = 7000;

function some<Item>(items: Item[], most: number, call: Call): Item[] {
  const length = Math.min(most, items.length);
  const choice = fc.shuffledSubarray(items, { minLength: length, maxLength: length });
  return fc.sample(choice, { seed: SEED + call.url.length, numRuns: 1 }).flat();
}

export function posting({ url }: Pick<Call, 'url'>, { what, body, headers, allowed }: BadBody): Probe {
  const init = { method: 'POST', body, headers: { 'content-type': 'application/json', ...headers } };
  return { what, mustRefuse: !allowed, send: (fetch) => fetch(url, init) };
}

function fitsAsQuery({ body, headers }: BadBody): boolean {
  return !headers && typeof body === 'string' && body.length * 9 < MAX_URL_LENGTH;
}

function getting({ url }: Call, { what, body, allowed }: BadBody): Probe {
  const query = new URLSearchParams({ input: String(body) });
  return { what: `in the address: ${what}`, mustRefuse: !allowed, send: (fetch) => fetch(`${url}?${query}`) };
}

function describe(variant: unknown): string {
  return String(JSON.stringify(variant))
    .replace(/(.{1,4}?)\1{20,}/gu, '$1…')
    .slice(0, 400);
}

function parserOf({ procedure }: Call): z.ZodType | undefined {
  return procedure._def.inputs[0] as z.ZodType | undefined;
}

function procedureProbes(call: Call, input: Fields | undefined, variants: unknown[]): Probe[] {
  const parser = parserOf(call);
  const takesList = Object.values(input ?? {}).some(Array.isArray);
  // A procedure without a parser never reads the body, so it may accept any.
  const bodies = [
    ...variants.map((variant): BadBody => {
      const body = JSON.stringify(variant) ?? '';
      return { what: describe(variant), body, allowed: !parser || parser.safeParse(variant).success };
    }),
    ...some(MALFORMED, times(2, 1), call).map((body) => ({ ...body, allowed: !parser })),
    ...some(heavyBodies(input), takesList ? 10 : times(1, 0), call),
  ];
  const inAddress = call.isMutation ? [] : some(bodies.filter(fitsAsQuery), times(6, 1), call);
  return [
    ...bodies.map((body) => posting(call, body)),
    ...inAddress.map((body) => getting(call, body)),
    ...some(BAD_BATCHES, times(2, 1), call).map((body) => posting({ url: `${call.url}?batch=1` }, body)),
  ];
}

function fitsInUrl(variant: unknown): variant is Fields {
  if (variant?.constructor !== Object) return false;
  const isText = (value: unknown): boolean => typeof value !== 'object' && !/\p{Cs}/u.test(String(value));
  const fits = encodeURIComponent(JSON.stringify(variant)).length * 2 < MAX_URL_LENGTH;
  return fits && Object.values(variant).every(isText);
}

function fileProbes(call: Call, input: Fields | undefined, variants: unknown[]): Probe[] {
  const sending = (what: string, fields: Fields, allowed = true): Probe => ({
    what,
    mustRefuse: !allowed,
    send: (fetch) => call.send(fetch, fields),
  });
  const uploads = call.isMutation ? BAD_UPLOADS : [];
  return [
    ...variants.filter(fitsInUrl).map((variant) => sending(describe(variant), variant)),
    ...uploads.map(({ what, fileName, body, allowed = false }) =>
      sending(what, { ...input, fileName, bytes: body }, allowed),
    ),
  ];
}

/** A seeded sample of bad requests for one procedure or file route. */
export function probesFor(call: Call, values: Values): Probe[] {
  const schema = inputSchemaOf(call);
  const input = inputFor(call, values);
  const all = schema ? variantsOf(schema, input, values, SEED) : [];
  const isValid = (variant: unknown): boolean => parserOf(call)?.safeParse(variant).success === true;
  // What the schema refuses ends in one place. What it lets through can fail anywhere, and gets more of the time.
  const variants = [
    // Shows that the caller gets past the guards, whichever variants are drawn.
    ...(call.isMutation ? [] : [input ?? {}]),
    ...some(all.filter(isValid), times(200, 8), call),
    ...some(
      all.filter((variant) => !isValid(variant)),
      times(12, 2),
      call,
    ),
  ];
  const withHeaders = some(
    BAD_HEADERS,
    times(call.url.includes('/files/') ? BAD_HEADERS.length : 4, 1),
    call,
  ).map(
    (headers): Probe => ({
      what: describe(headers),
      mustRefuse: false,
      send: (fetch) =>
        call.send((path, init) => fetch(path, { ...init, headers: { ...init?.headers, ...headers } }), input),
    }),
  );
  const probes = call.url.includes('/trpc/') ? procedureProbes : fileProbes;
  return [...probes(call, input, variants), ...withHeaders];
}
