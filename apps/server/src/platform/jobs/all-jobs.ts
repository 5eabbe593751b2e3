import { retentionJob } from '../../app/privacy/erase-due.ts';
import { invitationJob } from '../../modules/delivery/invitations/invitation-job.ts';
import { renderReportJob } from '../../modules/delivery/reports/render-job.ts';
import type { AnyJob } from './define-job.ts';

export const ALL_JOBS: AnyJob[] = [invitationJob, renderReportJob, retentionJob];
