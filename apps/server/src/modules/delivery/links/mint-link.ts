import type { Audience } from '@postern/contract/common';
import { createToken, hashToken } from '@postern/guards';

/** The token exists only inside the URL, which is never stored. */
export function mintLink(publicUrl: string, audience: Audience): { url: string; tokenHash: string } {
  const token = createToken();
  return { url: `${publicUrl}/portal/${audience}/${token}`, tokenHash: hashToken(token) };
}
