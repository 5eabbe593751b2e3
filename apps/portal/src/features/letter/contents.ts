import type { PortalRouter } from '@postern/server/router';
import type { inferRouterOutputs } from '@trpc/server';

type Outputs = inferRouterOutputs<PortalRouter>['company'];
export type Report = Outputs['report'];
export type Note = Outputs['notes']['items'][number];

/** All that a recipient's page shows. */
export type Contents = Omit<Outputs['page'], 'notes'> & { notes: Note[] };
export type Briefing = NonNullable<Contents['desk']['briefing']>;

export interface Enclosures {
  documents: Report['documents'];
  notes: Note[];
}

export interface CandidatePart extends Enclosures {
  id: string;
  name: string;
}

/** Sorts what was released into the part for the recipient and a part for each candidate, by name. */
export function sortContents(
  report: Report,
  notes: Note[],
): { general: Enclosures; candidates: CandidatePart[] } {
  const general: Enclosures = { documents: [], notes: [] };
  const parts = new Map<string, CandidatePart>();
  function partFor(candidate: Note['candidate']): Enclosures {
    if (!candidate || report.audience === 'candidate') return general;
    const part = parts.get(candidate.id) ?? { ...candidate, documents: [], notes: [] };
    parts.set(candidate.id, part);
    return part;
  }
  for (const { id, name } of report.assessment?.snapshot.candidates ?? []) partFor({ id, name });
  for (const document of report.documents) partFor(document.candidate).documents.push(document);
  for (const note of notes) partFor(note.candidate).notes.push(note);
  const { compare } = new Intl.Collator(report.language, { numeric: true });
  return { general, candidates: [...parts.values()].sort((a, b) => compare(a.name, b.name)) };
}
