import { z } from 'zod';
import { id, level, listOf, name, searchPaging, timestamp, workspaceRef } from './common.ts';
import { defineFailures } from './errors.ts';

export const MAX_API_KEYS = 5;

export const serviceFailures = defineFailures({
  too_many_api_keys: ['CONFLICT', `A service can have ${MAX_API_KEYS} API keys. Revoke one first.`],
});

export const apiKey = z.object({
  id: z.string(),
  /** Its last four characters. */
  ending: z.string(),
  createdAt: timestamp,
  expiresAt: timestamp,
  /** Right to a minute. */
  lastUsedAt: timestamp.nullable(),
});

export const service = z.object({
  id: z.string(),
  name: z.string(),
  /** On the whole workspace. */
  level: level.nullable(),
  issuedAt: timestamp,
  /** Until when a replaced credential still works. */
  previousExpiresAt: timestamp.nullable(),
  apiKeys: z.array(apiKey),
});
export const serviceList = listOf(service);

export const serviceRef = z.object({ serviceId: id });
export const listServicesInput = workspaceRef.extend(searchPaging.shape);
export const createServiceInput = workspaceRef.extend({ name, level: level.nullable().default(null) });
export const rotateServiceInput = serviceRef.extend({
  /** How long the old credential goes on working. */
  graceHours: z.int().min(0).max(168).default(0),
});
export const issuedCredential = z.object({ id: z.string(), credential: z.string() });
export const createApiKeyInput = serviceRef.extend({
  days: z.int().min(1).max(730).default(365).describe('How long the key works.'),
});
export const apiKeyRef = z.object({ apiKeyId: id });
export const issuedApiKey = z.object({ id: z.string(), key: z.string(), expiresAt: timestamp });

export type Service = z.input<typeof service>;
export type CreateServiceInput = z.infer<typeof createServiceInput>;
export type RotateServiceInput = z.infer<typeof rotateServiceInput>;
export type IssuedCredential = z.infer<typeof issuedCredential>;
export type CreateApiKeyInput = z.infer<typeof createApiKeyInput>;
export type IssuedApiKey = z.input<typeof issuedApiKey>;
