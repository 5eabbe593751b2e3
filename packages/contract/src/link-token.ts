/** Mail programs take the full stop or bracket after a link for a part of it. */
export function cleanToken(segment = ''): string {
  return /^[0-9a-f]{64}(?![0-9a-f])/i.exec(segment)?.[0].toLowerCase() ?? segment;
}
