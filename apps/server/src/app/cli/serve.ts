import { readSettings } from '../../platform/settings.ts';
import type { ServerOptions } from '../server.ts';
import { startServer } from '../server.ts';

export async function serve(options?: ServerOptions): Promise<void> {
  const server = await startServer(readSettings(process.env), options);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void server.close());

  console.log(
    server.setupUrl
      ? `\nPostern is running. Open this one-time link to create the first admin:\n\n  ${server.setupUrl}\n`
      : `\nPostern is running at ${server.services.publicUrl}/admin\n`,
  );
}
