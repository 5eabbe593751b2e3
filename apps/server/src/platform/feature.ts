import type { Level } from '@postern/contract/common';
import type { Loss } from '@postern/contract/losses';
import type { ErasedCounts } from '@postern/contract/privacy';
import type { TRPCRouterRecord } from '@trpc/server';
import type { Prisma } from '../generated/prisma/client.ts';
import type { Place, Subject } from './access/targets.ts';
import type { AuditEvent } from './audit/events.ts';
import type { AuditSearch } from './audit/search.ts';
import type { Happening } from './audit/signal.ts';
import type { InstallationScope, Scope } from './db/scope.ts';
import type { FileRef } from './files/personal-data.ts';
import type { FileRoute } from './http/file-routes.ts';
import type { AnyJob } from './jobs/define-job.ts';
import type { Services } from './services.ts';

export interface Named {
  id: string;
  name: string;
  /** The candidate or engagement that it belongs to, if its name does not say so. */
  subject?: string;
}

/** An engagement's candidates who are about to be deleted: one, or without a `candidateId` all. */
export interface Erasure extends Subject {
  ids: string[];
}

export interface ErasedUser {
  userId: string;
  email: string | null;
  /** A nameless user made for this one, so that two erased assessors' ratings stay apart. */
  standIn: { id: string; name: string };
}

/** One feature's share of what is held about a candidate. */
export interface CandidateData {
  /** Goes into the export's `candidate`. */
  own?: object;
  /** Goes beside it. */
  sections?: object;
  files?: FileRef[];
  /** Of the rows whose history belongs to the export. */
  ids?: string[];
}

/** An open offer to join a workspace, which its link's token has found. */
export interface Invitation {
  workspaceId: string;
  email: string;
  /** The token went to that mailbox and to nobody else. */
  provesAddress: boolean;
  level: Level;
  /** An engagement's title, if the offer is to assess there and gives no level. */
  assessorFor?: string;
  /** Uses it up, in the scope that found it. False if somebody else was quicker. */
  accept(userId: string): Promise<boolean>;
}

export interface Background {
  installation: InstallationScope;
  services: Services;
}

/** All that a feature brings. Hooks run in the order of the modules, in their caller's transaction. */
export interface Feature {
  /** Procedures at `/admin/trpc`, by the first part of their path, which features may share. */
  admin?: Record<string, TRPCRouterRecord>;
  /** The same at `/portal/trpc`. */
  portal?: Record<string, TRPCRouterRecord>;
  files?: FileRoute[];
  /** The paths of the `admin` procedures that keep working during maintenance. */
  duringMaintenance?: string[];
  jobs?: AnyJob[];
  /** Starts work that runs on every replica and must not share the jobs' queue. Returns its stop. */
  background?(context: Background): () => Promise<void>;

  events?: Record<string, AuditEvent>;
  /** Hears each audit event and each `signal` of a workspace, whichever feature it comes from. */
  onHappened?(scope: Scope, happenings: Happening[]): Promise<void>;
  /** What the audit log calls those of the ids that are this feature's. */
  names?(scope: Scope, ids: string[]): Promise<Named[]>;
  /** The rows that a search of the audit log means. */
  search?(scope: Scope, search: AuditSearch): Promise<{ id: string }[]>;

  exportCandidate?(
    scope: Scope,
    candidate: { engagementId: string; candidateId: string },
  ): Promise<CandidateData>;
  /** What the user is told will go with a candidate, or without one with the whole engagement. */
  lossOnDeletion?(scope: Scope, subject: Subject): Promise<Loss>;
  /** Cuts them out of whatever does not go with their rows by cascade, and counts what they had. */
  eraseCandidates?(scope: Scope, erasure: Erasure): Promise<ErasedCounts>;
  /** A candidate's address was corrected, so what went to the old one may be with a stranger. */
  onCandidateReaddressed?(scope: Scope, candidate: Subject, choice: { keepsLink: boolean }): Promise<void>;
  /** An admin takes a member's access to a place, and wants whatever secrets they made there ended too. */
  onMemberCutOff?(scope: Scope, place: Place, userId: string): Promise<void>;
  /** An admin removes someone from the workspace, who is to keep no other way in. */
  onMemberRemoved?(scope: Scope, userId: string): Promise<void>;
  /** A user's row is about to be deleted. What must outlive them, without their name, goes to the stand-in. */
  eraseUser?(scope: InstallationScope, user: ErasedUser): Promise<unknown>;
  /** For a feature whose own invitations lead to the page for joining. */
  findInvitation?(scope: InstallationScope, tokenHash: string): Promise<Invitation | null>;
  /** An engagement has another company now, and the old one is to read no more. */
  onCompanyCutOff?(scope: Scope, engagementId: string): Promise<void>;
  /** Deletes, each hour, what has long stopped working. `over(30)` is a filter for "over 30 days ago". */
  purge?(scope: InstallationScope, over: (days: number) => { lt: Date }): Promise<unknown>;

  /** Tables whose rows a restore must not bring back. */
  leftOutOfBackups?: Prisma.ModelName[];
  /** SQL that every restore runs, in its transaction. */
  afterRestore?: string;
}

/** All of a union's members at once: what the features bring, put together. */
export type Intersection<Union> = (Union extends unknown ? (part: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
