import type { Page } from '@postern/contract/common';
import type { Link, ListLinksInput } from '@postern/contract/links';
import type { Subject } from '../../../platform/access/targets.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { isUnsent } from './reserve-links.ts';

/** An engagement's links include those of its candidates. */
export async function listLinks({ db }: Scope, subject: Subject, input: ListLinksInput): Promise<Page<Link>> {
  const { search, audience } = input;
  const { after, window } = pageQuery(input);
  const found = [
    matching(search, 'contactName', 'contactEmail'),
    { candidate: matching(search, 'name') },
    { candidateId: null, engagement: matching(search, 'companyName') },
  ];
  const links = await db.link.findMany({
    where: {
      engagementId: subject.engagementId,
      candidateId: subject.candidateId ?? undefined,
      audience,
      OR: search ? found : undefined,
      ...after,
    },
    include: { candidate: { select: { name: true } }, invitation: true },
    ...window,
  });
  return toPage(
    links.map((link) => ({ ...link, candidateName: link.candidate?.name ?? null, isUnsent: isUnsent(link) })),
    input,
  );
}
