import type { Sender } from '@postern/contract/portal';
import type { Link } from '../../../generated/prisma/client.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { getWorkspace } from '../../identity/index.ts';

export interface Correspondents {
  /** Its language is the reader's. */
  sender: Sender;
  recipientName: string;
  engagement: { title: string; companyName: string };
}

export async function describeCorrespondents(scope: Scope, reader: Subject): Promise<Correspondents> {
  const [workspace, engagement, candidate] = await Promise.all([
    getWorkspace(scope),
    scope.db.engagement.findUniqueOrThrow({ where: { id: reader.engagementId } }),
    reader.candidateId === null
      ? null
      : scope.db.candidate.findUniqueOrThrow({ where: { id: reader.candidateId } }),
  ]);
  const { id: workspaceId, name: workspaceName, contactName, contactEmail, timeZone } = workspace;
  const language = candidate?.language ?? engagement.language;
  return {
    sender: { workspaceId, workspaceName, contactName, contactEmail, timeZone, language },
    recipientName: candidate?.name ?? engagement.companyName,
    engagement,
  };
}

/** Whom to ask, and nothing about the recipient. */
export async function describeExpiry(scope: Scope, link: Link): Promise<Sender & { expiredAt?: string }> {
  const { sender } = await describeCorrespondents(scope, link);
  return { ...sender, expiredAt: link.expiresAt?.toISOString() };
}
