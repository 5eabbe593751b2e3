import * as assessment from '../modules/assessment/features.ts';
import * as commerce from '../modules/commerce/features.ts';
import * as delivery from '../modules/delivery/features.ts';
import * as engagements from '../modules/engagements/features.ts';
import * as identity from '../modules/identity/features.ts';
import * as integrations from '../modules/integrations/features.ts';
import type { AuditAction } from '../platform/audit/events.ts';
import type { Feature, Intersection } from '../platform/feature.ts';
import type { AnyJob } from '../platform/jobs/define-job.ts';
import * as spanning from './spanning-features.ts';

/** In this order, a module may import those before it, and their hooks run. */
const MODULES = [identity, engagements, assessment, delivery, commerce, integrations, spanning] as const;

export const FEATURES: Feature[] = MODULES.flatMap((module) => Object.values<Feature>(module));

export const ALL_JOBS: AnyJob[] = FEATURES.flatMap(({ jobs = [] }) => jobs);

type FeatureOf<Module> = Module extends unknown ? Module[keyof Module] : never;

/** The type of one part of all features, put together. */
export type Brought<Part extends keyof Feature> = Intersection<
  Extract<FeatureOf<(typeof MODULES)[number]>, Record<Part, unknown>>[Part]
>;

type Listed<Action extends keyof Brought<'events'>> = Action;

/** Does not compile while an event can be recorded whose feature is missing from its module's list. */
export type ListedAction = Listed<AuditAction>;
