// Prints the megabytes that a limiter holds after a million different keys. Needs --expose-gc.
import { createLimiter } from '@postern/guards';

function bytesInUse(): number {
  if (!globalThis.gc) throw new Error('Run this with --expose-gc');
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const before = bytesInUse();
const limiter = createLimiter();
for (let index = 0; index < 1_000_000; index++) {
  const key = `portal:10.${index >> 16}.${(index >> 8) & 255}.${index & 255}`;
  await limiter.check(key, { limit: 60, windowMs: 60_000 });
}
console.log((bytesInUse() - before) / 1e6);
await limiter.close();
