/** A hash of a few coarse traits, which a browser update does not change. Browsers can hash only over https. */
export async function deviceFingerprint(): Promise<string | undefined> {
  if (!crypto.subtle) return undefined;
  const traits = [
    navigator.userAgent.replace(/[\d._]+/g, ''),
    navigator.language,
    navigator.hardwareConcurrency,
    Intl.DateTimeFormat().resolvedOptions().timeZone,
  ];
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(traits.join()));
  return Array.from(new Uint8Array(digest, 0, 16), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
