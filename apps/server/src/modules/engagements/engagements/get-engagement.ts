import type { Engagement } from '@postern/contract/engagements';
import type { Scope } from '../../../platform/db/scope.ts';

export async function getEngagement({ db }: Scope, engagementId: string): Promise<Omit<Engagement, 'level'>> {
  const [engagement, candidateCount] = await Promise.all([
    db.engagement.findUniqueOrThrow({ where: { id: engagementId } }),
    db.candidate.count({ where: { engagementId } }),
  ]);
  return { ...engagement, candidateCount };
}
