import type { Page, SearchPaging } from '@postern/contract/common';
import type { Note } from '@postern/contract/notes';
import type { Subject } from '../../../platform/access/targets.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export async function listNotes({ db }: Scope, subject: Subject, input: SearchPaging): Promise<Page<Note>> {
  const { after, window } = pageQuery(input, 'desc');
  const notes = await db.note.findMany({
    where: { ...subject, ...after, ...matching(input.search, 'body') },
    include: { author: { select: { name: true } } },
    ...window,
  });
  return toPage(
    notes.map((note) => ({ ...note, authorName: note.author?.name ?? null })),
    input,
  );
}
