import { RENEWAL_DAYS } from '@postern/contract/access';
import { hashToken } from '@postern/guards';
import { DateTime } from 'luxon';
import type { Link } from '../../../generated/prisma/client.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope, Scope } from '../../../platform/db/scope.ts';
import type { Services } from '../../../platform/services.ts';
import type { HeldLink } from '../links/find-link.ts';
import { mintLink } from '../links/mint-link.ts';
import { isUnsent } from '../links/reserve-links.ts';
import { addressOnRecord, postboxOf } from './mail-to-holder.ts';
import { getLinkSettings } from './settings.ts';
import { TEXTS } from './texts.ts';

const MAX_LINKS = 5;
const PER_MAILBOX = { limit: 3, windowMs: 24 * 60 * 60 * 1000 };

type Means = Pick<Services, 'mailer' | 'publicUrl' | 'limiter'>;

export async function offersLostLink({ db }: InstallationScope, { mailer }: Means): Promise<boolean> {
  return Boolean(mailer) && (await db.linkSettings.count({ where: { allowsLostLink: true } })) > 0;
}

async function mailRenewal(scope: Scope, { mailer, publicUrl }: Means, link: Link): Promise<void> {
  const postbox = await postboxOf(scope, mailer, link);
  if (!postbox) return;
  const { language, workspaceName } = postbox.sender;
  const { url, tokenHash } = mintLink(publicUrl, link.audience);
  await postbox.send(TEXTS[language].renewal(workspaceName, url), () =>
    scope.transact(async (scope) => {
      const { id: linkId, tokenHash: linkHash, workspaceId } = link;
      const expiresAt = DateTime.now().plus({ days: RENEWAL_DAYS }).toJSDate();
      await scope.db.linkRenewal.create({
        data: {
          tokenHash,
          workspaceId,
          linkId,
          linkHash,
          addressHash: hashToken(postbox.address),
          expiresAt,
        },
      });
      await recordAudit(scope, 'link.renewal_mailed', linkId);
    }),
  );
}

/** Mails a new link for each live one that is on record for the address. The old ones go on until those are used. */
export async function mailLostLinks(
  installation: InstallationScope,
  means: Means,
  email: string,
): Promise<void> {
  const found = await installation.db.link.findMany({
    where: {
      engagement: { workspace: { linkSettings: { allowsLostLink: true } } },
      AND: [
        { OR: [{ audience: 'company', contactEmail: email }, { candidate: { email } }] },
        { OR: [{ expiresAt: null }, { expiresAt: { gt: new Date() } }] },
      ],
    },
    include: { invitation: true },
    orderBy: { id: 'desc' },
    take: MAX_LINKS,
  });
  const held = found.filter((link) => !isUnsent(link));
  if (held.length === 0) return;
  if (!(await means.limiter.check(`lost-link-mails:${hashToken(email)}`, PER_MAILBOX)).allowed) return;
  for (const link of held) await mailRenewal(installation.within(link.workspaceId), means, link);
}

/** Whether the link, its address and the workspace's permission are as they were when the renewal was mailed. */
export async function isRenewalGood(scope: Scope, link: Link, tokenHash: string): Promise<boolean> {
  const renewal = await scope.db.linkRenewal.findUnique({ where: { tokenHash } });
  if (renewal?.linkHash !== link.tokenHash) return false;
  if (hashToken((await addressOnRecord(scope, link)) ?? '') !== renewal.addressHash) return false;
  return (await getLinkSettings(scope)).allowsLostLink;
}

/** Puts a renewal's token in the link's place, if it is still good. */
export function takeUpRenewal(
  scope: Scope,
  held: HeldLink,
  tokenHash: string,
): Promise<HeldLink | undefined> {
  return scope.transact(async (scope) => {
    const { db } = scope;
    await scope.lock('Link', { id: held.id });
    const link = await db.link.findUnique({ where: { id: held.id } });
    const renewed = { ...held, tokenHash, isRenewal: false };
    // Another call with the same token was first.
    if (link?.tokenHash === tokenHash) return renewed;
    if (!link || !(await isRenewalGood(scope, link, tokenHash))) return undefined;

    await db.link.update({ where: { id: link.id }, data: { tokenHash } });
    await db.invitation.updateMany({
      where: { linkId: link.id, tokenHash: link.tokenHash },
      data: { tokenHash },
    });
    await db.linkRenewal.deleteMany({ where: { linkId: link.id } });
    await recordAudit(scope, 'link.rotated', link.id, { lastOpenedAt: link.lastOpenedAt?.toISOString() });
    return renewed;
  });
}
