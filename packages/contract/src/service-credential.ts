/** What a service signs its tokens with. The keys are the `x` and `d` of an Ed25519 JWK. */
export interface ServiceCredential {
  /** The tokens' `iss`. */
  serviceId: string;
  /** The tokens' `kid`. */
  keyId: string;
  publicKey: string;
  privateKey: string;
}

/** The tokens' `aud`. */
export const SERVICE_AUDIENCE = 'postern';

/** What a service's plain API key starts with. */
export const API_KEY_PREFIX = 'postern_key_';

const FORMAT = /^postern-service\.([\w-]+)\.([\w-]+)\.([\w-]{43})\.([\w-]{43})$/;

/** One line that needs no quoting in a shell or an environment file. */
export function formatCredential({ serviceId, keyId, publicKey, privateKey }: ServiceCredential): string {
  return ['postern-service', serviceId, keyId, publicKey, privateKey].join('.');
}

export function parseCredential(text: string): ServiceCredential | undefined {
  const [, serviceId, keyId, publicKey, privateKey] = FORMAT.exec(text.trim()) ?? [];
  return serviceId && keyId && publicKey && privateKey
    ? { serviceId, keyId, publicKey, privateKey }
    : undefined;
}
