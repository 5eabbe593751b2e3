import { accountPaging } from '@postern/contract/accounts';
import { workspaceRef } from '@postern/contract/common';
import {
  offer,
  offerList,
  offerRef,
  renameBoughtOfferInput,
  savedShopSettings,
  updateOfferInput,
  updateShopSettingsInput,
  uploadOfferInput,
} from '@postern/contract/shop';
import { can } from '../../../platform/access/can.ts';
import { byKey, rowLocator, WORKSPACE } from '../../../platform/access/targets.ts';
import type { FileRoute } from '../../../platform/http/file-routes.ts';
import { readUpload } from '../../../platform/http/read-upload.ts';
import { staffProcedure } from '../../identity/index.ts';
import { ACCOUNT } from '../accounts/target.ts';
import { removeBoughtOffer, renameBoughtOffer } from './bought-offers.ts';
import { listOffers } from './lists.ts';
import { offerDocument, updateOffer, withdrawOffer } from './offers.ts';
import { getShopSettings, updateShopSettings } from './shop-settings.ts';

const OFFER = byKey('offerId', rowLocator('Offer', 'workspace'));

export const shopRouter = {
  settings: staffProcedure
    .input(workspaceRef)
    .use(can('read', WORKSPACE))
    .output(savedShopSettings)
    .query(({ ctx }) => getShopSettings(ctx.scope)),
  updateSettings: staffProcedure
    .input(updateShopSettingsInput)
    .use(can('admin', WORKSPACE))
    .mutation(({ ctx, input }) => updateShopSettings(ctx.scope, input)),
};

export const offersRouter = {
  list: staffProcedure
    .input(accountPaging)
    .use(can('read', ACCOUNT))
    .output(offerList)
    .query(({ ctx, input }) => listOffers(ctx.scope, input.uid, input)),
  update: staffProcedure
    .input(updateOfferInput)
    .use(can('write', OFFER))
    .mutation(({ ctx, input }) => updateOffer(ctx.scope, input)),
  withdraw: staffProcedure
    .input(offerRef)
    .use(can('write', OFFER))
    .mutation(({ ctx, input }) => withdrawOffer(ctx.scope, input.offerId)),
  renameBought: staffProcedure
    .input(renameBoughtOfferInput)
    .use(can('admin', OFFER))
    .mutation(({ ctx, input }) => renameBoughtOffer(ctx.scope, input)),
  removeBought: staffProcedure
    .input(offerRef)
    .use(can('admin', OFFER))
    .mutation(({ ctx, input }) => removeBoughtOffer(ctx.scope, input.offerId)),
};

export const offerFileRoutes: FileRoute[] = [
  {
    method: 'POST',
    url: '/admin/files/offers',
    procedure: staffProcedure
      .input(uploadOfferInput)
      .use(can('write', ACCOUNT))
      .output(offer)
      .mutation(async ({ ctx, input }) =>
        offerDocument(ctx.scope, input, await readUpload(ctx.http.request)),
      ),
  },
];
