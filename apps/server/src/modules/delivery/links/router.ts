import {
  extendLinkInput,
  issuedLink,
  issueLinkInput,
  linkExpiry,
  linkList,
  linkRef,
  linksMadeBy,
  linksMadeByInput,
  listLinksInput,
} from '@postern/contract/links';
import { can } from '../../../platform/access/can.ts';
import { ENTITY, LINK, RECIPIENT, SUBJECT, subjectOf } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { withPasscode } from '../access/make-code.ts';
import { extendLink } from './extend-link.ts';
import { issueLink } from './issue-link.ts';
import { listLinks } from './list-links.ts';
import { findLinksMadeBy } from './made-by.ts';
import { revokeLink } from './revoke-link.ts';
import { rotateLink } from './rotate-link.ts';

export const linksRouter = {
  list: staffProcedure
    .input(listLinksInput)
    .use(can('read', SUBJECT))
    .output(linkList)
    .query(({ ctx, input }) => listLinks(ctx.scope, subjectOf(ctx.grant), input)),
  madeBy: staffProcedure
    .input(linksMadeByInput)
    .use(can('admin', ENTITY))
    .output(linksMadeBy)
    .query(async ({ ctx, input }) => ({
      names: (await findLinksMadeBy(ctx.scope, ctx.grant, input.userId)).map(({ name }) => name),
    })),
  issue: staffProcedure
    .input(issueLinkInput)
    .use(can('write', RECIPIENT))
    .output(issuedLink)
    .mutation(({ ctx, input }) =>
      withPasscode(ctx.scope, ctx.services.mailer, (scope) =>
        issueLink(scope, ctx.services.publicUrl, subjectOf(ctx.grant), input),
      ),
    ),
  rotate: staffProcedure
    .input(linkRef)
    .use(can('write', LINK))
    .output(issuedLink)
    .mutation(({ ctx, input }) =>
      withPasscode(ctx.scope, ctx.services.mailer, (scope) =>
        rotateLink(scope, ctx.services.publicUrl, input.linkId),
      ),
    ),
  extend: staffProcedure
    .input(extendLinkInput)
    .use(can('write', LINK))
    .output(linkExpiry)
    .mutation(({ ctx, input }) => extendLink(ctx.scope, input)),
  revoke: staffProcedure
    .input(linkRef)
    .use(can('write', LINK))
    .mutation(({ ctx, input }) => revokeLink(ctx.scope, input.linkId)),
};
