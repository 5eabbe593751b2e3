import { EXPECTED_USER_HEADER } from '@postern/contract/auth';

let pageUserId: string | undefined;

/** From now until the page is loaded again, its requests count only with this user's cookie. */
export function bindPageTo(userId: string): void {
  pageUserId ??= userId;
}

export function pageUser(): string | undefined {
  return pageUserId;
}

export function pageUserHeaders(): Record<string, string> {
  return pageUserId ? { [EXPECTED_USER_HEADER]: pageUserId } : {};
}
