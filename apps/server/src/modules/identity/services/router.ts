import {
  apiKeyRef,
  createApiKeyInput,
  createServiceInput,
  issuedApiKey,
  issuedCredential,
  listServicesInput,
  rotateServiceInput,
  serviceList,
  serviceRef,
} from '@postern/contract/services';
import { can } from '../../../platform/access/can.ts';
import { byKey, rowLocator, WORKSPACE } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../auth/procedures.ts';
import { addApiKey, revokeApiKey } from './api-keys.ts';
import { createService } from './create-service.ts';
import { listServices } from './list-services.ts';
import { revokeService } from './revoke-service.ts';
import { rotateService } from './rotate-service.ts';

const SERVICE = byKey('serviceId', rowLocator('Service', 'workspace'));
const API_KEY = byKey('apiKeyId', rowLocator('ApiKey', 'workspace'));

export const servicesRouter = {
  list: staffProcedure
    .input(listServicesInput)
    .use(can('admin', WORKSPACE))
    .output(serviceList)
    .query(({ ctx, input }) => listServices(ctx.scope, input)),
  create: staffProcedure
    .input(createServiceInput)
    .use(can('admin', WORKSPACE))
    .output(issuedCredential)
    .mutation(({ ctx, input }) => createService(ctx.scope, input)),
  rotate: staffProcedure
    .input(rotateServiceInput)
    .use(can('admin', SERVICE))
    .output(issuedCredential)
    .mutation(({ ctx, input }) => rotateService(ctx.scope, input)),
  revoke: staffProcedure
    .input(serviceRef)
    .use(can('admin', SERVICE))
    .mutation(({ ctx, input }) => revokeService(ctx.scope, input.serviceId)),
  createKey: staffProcedure
    .input(createApiKeyInput)
    .use(can('admin', SERVICE))
    .output(issuedApiKey)
    .mutation(({ ctx, input }) => addApiKey(ctx.scope, input)),
  revokeKey: staffProcedure
    .input(apiKeyRef)
    .use(can('admin', API_KEY))
    .mutation(({ ctx, input }) => revokeApiKey(ctx.scope, input.apiKeyId)),
};
