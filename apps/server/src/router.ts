import { accountsRouter } from './features/accounts/router.ts';
import { auditFileRoutes, auditRouter } from './features/audit/router.ts';
import { authRouter } from './features/auth/router.ts';
import { backupsRouter } from './features/backups/router.ts';
import { candidatesRouter } from './features/candidates/router.ts';
import { consensusRouter, resultFileRoutes } from './features/consensus/router.ts';
import { creditFileRoutes, creditsRouter } from './features/credits/router.ts';
import { customerFileRoutes, customerRouter } from './features/customers/router.ts';
import { signInsRouter } from './features/customers/staff-router.ts';
import { documentFileRoutes, documentsRouter } from './features/documents/router.ts';
import { engagementsRouter } from './features/engagements/router.ts';
import { firebaseRouter } from './features/firebase/router.ts';
import { installationRouter } from './features/installation/router.ts';
import { invitationsRouter } from './features/invitations/router.ts';
import { linksRouter } from './features/links/router.ts';
import { joinRouter } from './features/members/join-router.ts';
import { membersRouter } from './features/members/router.ts';
import { notesRouter } from './features/notes/router.ts';
import { overviewRouter } from './features/overview/router.ts';
import { planRouter } from './features/plan/router.ts';
import { previewFileRoutes, previewRouter } from './features/portal/preview-router.ts';
import { candidateRouter, companyRouter, portalFileRoutes } from './features/portal/router.ts';
import { accountPrivacyFileRoutes, accountPrivacyRouter } from './features/privacy/account-router.ts';
import { portalPrivacyRouter } from './features/privacy/portal-router.ts';
import { privacyFileRoutes, privacyRouter } from './features/privacy/router.ts';
import { proxyRouter } from './features/proxy/router.ts';
import { ratingsRouter } from './features/ratings/router.ts';
import { reportFileRoutes } from './features/reports/file-routes.ts';
import { reportsRouter } from './features/reports/router.ts';
import { servicesRouter } from './features/services/router.ts';
import { setupRouter } from './features/setup/router.ts';
import { offerFileRoutes, offersRouter, shopRouter } from './features/shop/router.ts';
import { workspacesRouter } from './features/workspaces/router.ts';
import type { FileRoute } from './http/file-routes.ts';
import type { TrpcEndpoint } from './http/trpc-endpoint.ts';
import { router } from './procedures.ts';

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
