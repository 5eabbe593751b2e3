import { searchPaging } from '@postern/contract/common';
import { statement, statementPaging } from '@postern/contract/credits';
import {
  changeCustomerPasswordInput,
  customer,
  customerLoginInput,
  customerSession,
  passwordLinkInput,
  passwordLinkRequested,
  requestPasswordLinkInput,
  setCustomerPasswordInput,
} from '@postern/contract/customers';
import {
  offerList,
  preview,
  previewInput,
  purchaseInput,
  purchaseList,
  purchaseRef,
  receipt,
} from '@postern/contract/shop';
import { MINUTE_MS, perUser } from '../../../platform/access/limits.ts';
import type { FileRoute } from '../../../platform/http/file-routes.ts';
import { readStatement } from '../credits/statement.ts';
import { buyItem } from '../shop/buy-item.ts';
import { downloadPurchase } from '../shop/download-purchase.ts';
import { listOffers, listPurchases } from '../shop/lists.ts';
import { previewItem } from '../shop/preview-item.ts';
import { changeCustomerPassword } from './change-password.ts';
import { describeCustomer } from './describe-customer.ts';
import { requestPasswordLink } from './mail-password-link.ts';
import { customerProcedure, customerSignInProcedure, receiptProcedure } from './procedures.ts';
import { endSession } from './sessions.ts';
import { findResetLink, setCustomerPassword } from './set-password.ts';
import { signInCustomer } from './sign-in.ts';

export const customerRouter = {
  login: customerSignInProcedure
    .input(customerLoginInput)
    .output(customerSession)
    .mutation(({ ctx, input }) =>
      signInCustomer(ctx.installation, input, {
        address: ctx.services.clientKey(ctx.request.peerAddress, ctx.request.headers),
        userAgent: ctx.http.request.headers['user-agent'] ?? '',
      }),
    ),
  // A mutation, so that the token is in no URL.
  checkPasswordLink: customerSignInProcedure
    .input(passwordLinkInput)
    .mutation(async ({ ctx, input }) => void (await findResetLink(ctx.installation, input.token))),
  setPassword: customerSignInProcedure
    .input(setCustomerPasswordInput)
    .mutation(({ ctx, input }) => setCustomerPassword(ctx.installation, input)),
  requestPasswordLink: customerSignInProcedure
    .input(requestPasswordLinkInput)
    .output(passwordLinkRequested)
    .mutation(({ ctx, input }) => requestPasswordLink(ctx.installation, ctx.services, input)),
  changePassword: customerProcedure
    .use(perUser({ name: 'customer-password', limit: 10, windowMs: 15 * MINUTE_MS }))
    .input(changeCustomerPasswordInput)
    .mutation(({ ctx, input }) => changeCustomerPassword(ctx.scope, ctx.session, input)),
  logout: receiptProcedure.mutation(({ ctx }) => endSession(ctx.scope, ctx.session.id)),
  me: customerProcedure.output(customer).query(({ ctx }) => describeCustomer(ctx.scope, ctx.session.uid)),
  offers: customerProcedure
    .input(searchPaging)
    .output(offerList)
    .query(({ ctx, input }) => listOffers(ctx.scope, ctx.session.uid, input, { onlyUnbought: true })),
  purchases: customerProcedure
    .input(searchPaging)
    .output(purchaseList)
    .query(({ ctx, input }) => listPurchases(ctx.scope, ctx.session.uid, input)),
  statement: customerProcedure
    .input(statementPaging)
    .output(statement)
    .query(({ ctx, input }) => readStatement(ctx.scope, ctx.session.uid, input)),
  preview: customerProcedure
    .use(perUser({ name: 'preview', limit: 20, windowMs: MINUTE_MS }))
    .input(previewInput)
    .output(preview)
    .mutation(({ ctx, input }) => previewItem(ctx.scope, ctx.session, input.item)),
  purchase: customerProcedure
    .use(perUser({ name: 'purchase', limit: 10, windowMs: MINUTE_MS }))
    .input(purchaseInput)
    .output(receipt)
    .mutation(({ ctx, input }) => buyItem(ctx.scope, ctx.session, input)),
};

export const customerFileRoutes: FileRoute[] = [
  {
    method: 'GET',
    url: '/portal/files/customer/purchases/:purchaseId',
    procedure: receiptProcedure
      .input(purchaseRef)
      .query(({ ctx, input }) => downloadPurchase(ctx.scope, ctx.session, input.purchaseId)),
  },
];
