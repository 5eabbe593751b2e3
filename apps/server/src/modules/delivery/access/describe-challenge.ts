import type { CodeChallenge } from '@postern/contract/access';
import type { Link } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Mailer } from '../../../platform/mail/mailer.ts';
import { readPortalLook } from '../look/read-look.ts';
import { describeCorrespondents } from '../portal/describe-sender.ts';
import { postboxOf } from './mail-to-holder.ts';
import { getLinkSettings } from './settings.ts';

/** All that a link shows before its code is given. */
export async function describeChallenge(
  scope: Scope,
  mailer: Mailer | undefined,
  link: Link,
): Promise<CodeChallenge> {
  const [{ sender }, postbox, { rememberDays }, letterhead] = await Promise.all([
    describeCorrespondents(scope, link),
    postboxOf(scope, mailer, link),
    getLinkSettings(scope),
    readPortalLook(scope),
  ]);
  const { workspaceId, workspaceName, language } = sender;
  return { workspaceId, workspaceName, language, canMail: postbox !== null, rememberDays, ...letterhead };
}
