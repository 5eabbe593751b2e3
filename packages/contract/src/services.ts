import { z } from 'zod';
import { id, level, listOf, name, searchPaging, timestamp, workspaceRef } from './common.ts';

export const service = z.object({
  id: z.string(),
  name: z.string(),
  /** On the whole workspace. */
  level: level.nullable(),
  issuedAt: timestamp,
  /** Until when a replaced credential still works. */
  previousExpiresAt: timestamp.nullable(),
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

export type Service = z.input<typeof service>;
export type CreateServiceInput = z.infer<typeof createServiceInput>;
export type RotateServiceInput = z.infer<typeof rotateServiceInput>;
export type IssuedCredential = z.infer<typeof issuedCredential>;
