import { id } from '@postern/contract/common';
import { recipientRef } from '@postern/contract/links';
import type { z } from 'zod';
import { RECIPIENT } from '../../../platform/access/targets.ts';
import { signal } from '../../../platform/audit/signal.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineJob } from '../../../platform/jobs/define-job.ts';
import { ensurePdf } from './report-pdf.ts';

/** Moves a version on, unless it was withdrawn meanwhile. */
function finish(scope: Scope, reportId: string, status: 'released' | 'failed'): Promise<void> {
  return scope.transact(async (scope) => {
    const where = { id: reportId, status: 'rendering' } as const;
    const { count } = await scope.db.report.updateMany({ where, data: { status } });
    if (count > 0 && status === 'released') await signal(scope, 'report.ready', reportId);
  });
}

const payload = recipientRef.extend({ reportId: id });

export const renderReportJob = defineJob<z.infer<typeof payload>>({
  name: 'render-report',
  payload,
  level: 'write',
  target: RECIPIENT,
  runsAfterRestore: true,
  async run({ scope }, { reportId }) {
    await ensurePdf(scope, reportId);
    await finish(scope, reportId, 'released');
  },
  onGiveUp: (scope, { reportId }) => finish(scope, reportId, 'failed'),
});
