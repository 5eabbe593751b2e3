import { invitationJob } from '../features/invitations/invitation-job.ts';
import { retentionJob } from '../features/privacy/erase-due.ts';
import { renderReportJob } from '../features/reports/render-job.ts';
import type { AnyJob } from './define-job.ts';

export const ALL_JOBS: AnyJob[] = [invitationJob, renderReportJob, retentionJob];
