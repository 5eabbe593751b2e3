// Runs turbo with telemetry off. Setting the variable in package.json would not work on Windows.
import { createRequire } from 'node:module';

process.env.TURBO_TELEMETRY_DISABLED = '1';
createRequire(import.meta.url)('turbo');
