import type { Me } from '@postern/contract/auth';
import type { Level } from '@postern/contract/common';
import { createContext, useContext } from 'react';

export type CurrentWorkspace = Me['workspaces'][number];

export interface Session {
  me: Me;
  /** The one in the address; on other pages, the one last used. */
  workspace: CurrentWorkspace | undefined;
}

export const SessionContext = createContext<Session | undefined>(undefined);

const LEVELS: Level[] = ['read', 'write', 'admin'];

/** Decides only what is offered. The server decides what is allowed. */
export function atLeast(held: Level | null | undefined, needed: Level): boolean {
  return !!held && LEVELS.indexOf(held) >= LEVELS.indexOf(needed);
}

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This component belongs under routes/_app');
  return session;
}

export function useMe(): Me {
  return useSession().me;
}

export function useWorkspace(): CurrentWorkspace {
  const { workspace } = useSession();
  if (!workspace) throw new Error('This component belongs under routes/_app/w/$workspaceId');
  return workspace;
}
