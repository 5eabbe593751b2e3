import type { TestServer } from './server.ts';

export const IMPERSONAL = 'describes no person';
export const STAFF = 'concerns staff or services, whose data an admin of the installation looks after';

/** The default export of a `privacy.fixture.ts`, which a module or a feature keeps in its folder. */
export interface PrivacyFixture {
  /**
   * Why a table needs no marker or, if it is about candidates or customers, which of its columns need none.
   * The proof must find one in each of its other text columns and in the export, and then see it erased.
   */
  tables: Record<string, string | { about: 'candidate' | 'account'; unmarked?: string[] }>;
  /** Fills its tables with texts that start with `mark`. */
  plant?(
    server: TestServer,
    candidate: { engagementId: string; candidateId: string },
    mark: string,
  ): Promise<unknown>;
}
