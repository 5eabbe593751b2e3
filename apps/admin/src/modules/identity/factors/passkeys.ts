import type { PasskeyAnswer, PasskeyRequest } from '@postern/contract/factors';
import { browserSupportsWebAuthn, startAuthentication, startRegistration } from '@simplewebauthn/browser';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

/** A browser gives a passkey only to the host that it was made for. */
export function useHasPasskeys(): boolean {
  return trpc.factors.status.useQuery().data?.passkeyHost === location.hostname && browserSupportsWebAuthn();
}

// Browsers say on purpose no more than that it did not happen, and say it in English.
export function askDevice(optionsJSON: PasskeyRequest): Promise<PasskeyAnswer> {
  return startAuthentication({ optionsJSON }).catch((cause: unknown) => {
    throw new Error(useTexts.translate('passkeyCancelled'), { cause });
  });
}

/** Returns the recovery codes that come with a first factor. */
export async function createPasskey(name?: string): Promise<string[]> {
  const optionsJSON = await trpcClient.factors.beginPasskey.mutate();
  const passkey = await startRegistration({ optionsJSON }).catch((cause: unknown) => {
    const exists = cause instanceof Error && cause.name === 'InvalidStateError';
    throw new Error(useTexts.translate(exists ? 'passkeyExists' : 'passkeyNotMade'), { cause });
  });
  return (await trpcClient.factors.addPasskey.mutate({ name, passkey })).recoveryCodes;
}
