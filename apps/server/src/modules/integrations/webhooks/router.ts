import { created, workspaceRef } from '@postern/contract/common';
import {
  createWebhookInput,
  deliveryList,
  deliveryRef,
  issuedSecret,
  listDeliveriesInput,
  rotateWebhookInput,
  switchWebhookInput,
  updateWebhookInput,
  webhookList,
  webhookRef,
} from '@postern/contract/webhooks';
import { can } from '../../../platform/access/can.ts';
import { MINUTE_MS, perUser } from '../../../platform/access/limits.ts';
import { byKey, rowLocator, WORKSPACE } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { listDeliveries } from './list-deliveries.ts';
import {
  createWebhook,
  listWebhooks,
  removeWebhook,
  rotateSecret,
  updateWebhook,
} from './manage-webhooks.ts';
import { resendDelivery, sendTest } from './send-by-hand.ts';
import { switchWebhook } from './switch-webhook.ts';

const WEBHOOK = byKey('webhookId', rowLocator('Webhook', 'workspace'));
const DELIVERY = byKey('deliveryId', rowLocator('WebhookDelivery', 'workspace'));

const byHandLimit = perUser({ name: 'webhook-by-hand', limit: 120, windowMs: MINUTE_MS });

export const webhooksRouter = {
  list: staffProcedure
    .input(workspaceRef)
    .use(can('admin', WORKSPACE))
    .output(webhookList)
    .query(({ ctx }) => listWebhooks(ctx.scope)),
  create: staffProcedure
    .input(createWebhookInput)
    .use(can('admin', WORKSPACE))
    .output(issuedSecret)
    .mutation(({ ctx, input }) => createWebhook(ctx.scope, input)),
  update: staffProcedure
    .input(updateWebhookInput)
    .use(can('admin', WEBHOOK))
    .mutation(({ ctx, input }) => updateWebhook(ctx.scope, input)),
  switch: staffProcedure
    .input(switchWebhookInput)
    .use(can('admin', WEBHOOK))
    .mutation(({ ctx, input }) => switchWebhook(ctx.scope, input)),
  rotate: staffProcedure
    .input(rotateWebhookInput)
    .use(can('admin', WEBHOOK))
    .output(issuedSecret)
    .mutation(({ ctx, input }) => rotateSecret(ctx.scope, input)),
  remove: staffProcedure
    .input(webhookRef)
    .use(can('admin', WEBHOOK))
    .mutation(({ ctx, input }) => removeWebhook(ctx.scope, input.webhookId)),
  deliveries: staffProcedure
    .input(listDeliveriesInput)
    .use(can('admin', WEBHOOK))
    .output(deliveryList)
    .query(({ ctx, input }) => listDeliveries(ctx.scope, input)),
  test: staffProcedure
    .input(webhookRef)
    .use(can('admin', WEBHOOK))
    .use(byHandLimit)
    .output(created)
    .mutation(({ ctx, input }) => sendTest(ctx.scope, input.webhookId)),
  resend: staffProcedure
    .input(deliveryRef)
    .use(can('admin', DELIVERY))
    .use(byHandLimit)
    .mutation(({ ctx, input }) => resendDelivery(ctx.scope, input.deliveryId)),
};
