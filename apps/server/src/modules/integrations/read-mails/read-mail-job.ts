import type { Language } from '@postern/contract/common';
import { linkRef } from '@postern/contract/links';
import { z } from 'zod';
import { LINK } from '../../../platform/access/targets.ts';
import type { Happening } from '../../../platform/audit/signal.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineJob, type JobContext } from '../../../platform/jobs/define-job.ts';
import { enqueue } from '../../../platform/jobs/enqueue.ts';
import { isReportRead } from '../events/derive-events.ts';

interface Facts {
  reader: string;
  title: string;
  url: string;
}

const LETTERS: Record<Language, (facts: Facts) => { subject: string; text: string }> = {
  en: ({ reader, title, url }) => ({
    subject: `A report has been read: ${title}`,
    text: `${reader} has read their report for the first time.\n\n${title}\n${url}\n\nThe bell at the top of that page ends these mails.\n`,
  }),
  de: ({ reader, title, url }) => ({
    subject: `Ein Bericht wurde gelesen: ${title}`,
    text: `${reader} hat den Bericht zum ersten Mal gelesen.\n\n${title}\n${url}\n\nMit der Glocke oben auf dieser Seite bestellen Sie diese E-Mails ab.\n`,
  }),
};

async function mailAboutRead({ scope, mailer, publicUrl }: JobContext, linkId: string): Promise<void> {
  const { db, workspaceId, actorId } = scope;
  const { engagement, candidate, contactName } = await db.link.findUniqueOrThrow({
    where: { id: linkId },
    select: { engagement: true, candidate: true, contactName: true },
  });
  const watch = await db.readWatch.findFirst({
    where: { engagementId: engagement.id, userId: actorId ?? '' },
    select: { user: true },
  });
  const workspace = await db.workspace.findFirstOrThrow();
  const from = mailer?.defaultSender ?? workspace.contactEmail;
  if (!mailer || !watch?.user.email || !from) return;
  await mailer.send({
    from: { name: workspace.name, address: from },
    to: { name: watch.user.name, address: watch.user.email },
    ...LETTERS[workspace.language]({
      reader:
        candidate?.name ??
        (contactName ? `${contactName} (${engagement.companyName})` : engagement.companyName),
      title: engagement.title,
      url: `${publicUrl}/admin/w/${workspaceId}/engagements/${engagement.id}`,
    }),
  });
}

/** Runs for the member who asked, so one who has lost access to the link gets no mail. */
export const readMailJob = defineJob({
  name: 'mail-first-read',
  payload: linkRef,
  level: 'read',
  target: LINK,
  retries: 8,
  retryDelaySeconds: 15,
  // The mail server alone may take ten minutes to answer.
  timeoutSeconds: 15 * 60,
  run: (context, { linkId }) => mailAboutRead(context, linkId),
});

const read = z.object({ engagementId: z.string(), reportId: z.string().nullable() });

async function countReads({ db }: Scope, linkId: string): Promise<number> {
  const entries = await db.auditEntry.findMany({
    where: { action: 'link.read', targetId: linkId },
    select: { details: true },
  });
  return entries.filter(({ details }) => isReportRead(details)).length;
}

export async function queueReadMails(scope: Scope, happenings: Happening[]): Promise<void> {
  const reads = happenings
    .filter(({ action, details }) => action === 'link.read' && isReportRead(details))
    .map(({ targetId, details }) => ({ linkId: targetId, ...read.parse(details) }));
  if (reads.length === 0) return;
  const all = await scope.db.readWatch.findMany({
    where: { engagementId: { in: reads.map(({ engagementId }) => engagementId) } },
  });
  for (const { linkId, engagementId, reportId } of reads) {
    const watches = all.filter((watch) => watch.engagementId === engagementId);
    if (watches.length === 0) continue;
    // Of a recipient's documents, only the first that they open is worth a mail.
    if (!reportId && (await countReads(scope, linkId)) > 1) continue;
    for (const { userId } of watches) await enqueue({ ...scope, actorId: userId }, readMailJob, { linkId });
  }
}
