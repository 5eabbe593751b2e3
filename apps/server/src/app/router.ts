import { consensusRouter, resultFileRoutes } from '../modules/assessment/consensus/router.ts';
import { planRouter } from '../modules/assessment/plan/router.ts';
import { ratingsRouter } from '../modules/assessment/ratings/router.ts';
import {
  accountPrivacyFileRoutes,
  accountPrivacyRouter,
} from '../modules/commerce/accounts/privacy-router.ts';
import { accountsRouter } from '../modules/commerce/accounts/router.ts';
import { creditFileRoutes, creditsRouter } from '../modules/commerce/credits/router.ts';
import { customerFileRoutes, customerRouter } from '../modules/commerce/customers/router.ts';
import { signInsRouter } from '../modules/commerce/customers/staff-router.ts';
import { offerFileRoutes, offersRouter, shopRouter } from '../modules/commerce/shop/router.ts';
import { documentFileRoutes, documentsRouter } from '../modules/delivery/documents/router.ts';
import { invitationsRouter } from '../modules/delivery/invitations/router.ts';
import { linksRouter } from '../modules/delivery/links/router.ts';
import { notesRouter } from '../modules/delivery/notes/router.ts';
import { previewFileRoutes, previewRouter } from '../modules/delivery/portal/preview-router.ts';
import { candidateRouter, companyRouter, portalFileRoutes } from '../modules/delivery/portal/router.ts';
import { reportFileRoutes } from '../modules/delivery/reports/file-routes.ts';
import { reportsRouter } from '../modules/delivery/reports/router.ts';
import { candidatesRouter } from '../modules/engagements/candidates/router.ts';
import { engagementsRouter } from '../modules/engagements/engagements/router.ts';
import { authRouter } from '../modules/identity/auth/router.ts';
import { firebaseRouter } from '../modules/identity/firebase/router.ts';
import { joinRouter } from '../modules/identity/members/join-router.ts';
import { membersRouter } from '../modules/identity/members/router.ts';
import { servicesRouter } from '../modules/identity/services/router.ts';
import { workspacesRouter } from '../modules/identity/workspaces/router.ts';
import type { FileRoute } from '../platform/http/file-routes.ts';
import type { TrpcEndpoint } from '../platform/http/trpc-endpoint.ts';
import { router } from '../platform/procedures.ts';
import { auditFileRoutes, auditRouter } from './audit/router.ts';
import { backupsRouter } from './backups/router.ts';
import { installationRouter } from './installation/router.ts';
import { overviewRouter } from './overview/router.ts';
import { portalPrivacyRouter } from './privacy/portal-router.ts';
import { privacyFileRoutes, privacyRouter } from './privacy/router.ts';
import { proxyRouter } from './proxy/router.ts';
import { setupRouter } from './setup/router.ts';

export const adminRouter = router({
  accounts: { ...accountsRouter, ...accountPrivacyRouter },
  audit: auditRouter,
  auth: authRouter,
  backups: backupsRouter,
  candidates: candidatesRouter,
  consensus: consensusRouter,
  credits: creditsRouter,
  documents: documentsRouter,
  engagements: engagementsRouter,
  firebase: firebaseRouter,
  installation: installationRouter,
  invitations: invitationsRouter,
  join: joinRouter,
  links: linksRouter,
  members: membersRouter,
  notes: notesRouter,
  overview: overviewRouter,
  plan: planRouter,
  offers: offersRouter,
  preview: previewRouter,
  privacy: privacyRouter,
  ratings: ratingsRouter,
  proxy: proxyRouter,
  services: servicesRouter,
  reports: reportsRouter,
  setup: setupRouter,
  shop: shopRouter,
  signIns: signInsRouter,
  workspaces: workspacesRouter,
});

export const portalRouter = router({
  candidate: candidateRouter,
  company: companyRouter,
  customer: customerRouter,
  privacy: portalPrivacyRouter,
});

export type AdminRouter = typeof adminRouter;
export type PortalRouter = typeof portalRouter;

export const ENDPOINTS: TrpcEndpoint[] = [
  {
    prefix: '/admin/trpc',
    router: adminRouter,
    duringMaintenance: [
      'auth.login',
      'auth.logout',
      'auth.me',
      'firebase.exchange',
      'firebase.login',
      'firebase.status',
      'installation.maintenance',
      'installation.setMaintenance',
    ],
  },
  { prefix: '/portal/trpc', router: portalRouter },
];

export const FILE_ROUTES: FileRoute[] = [
  ...accountPrivacyFileRoutes,
  ...auditFileRoutes,
  ...privacyFileRoutes,
  ...creditFileRoutes,
  ...customerFileRoutes,
  ...offerFileRoutes,
  ...documentFileRoutes,
  ...resultFileRoutes,
  ...portalFileRoutes,
  ...previewFileRoutes,
  ...reportFileRoutes,
];
