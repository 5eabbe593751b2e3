import { type Smtp, startSmtp } from '@postern/testkit/smtp';
import { afterAll, beforeAll } from 'vitest';
import { type Dashboard, useDashboard } from './dashboard.ts';

/** A dashboard whose server sends its mail to a real SMTP server on loopback. */
export function useMailingDashboard() {
  const env = { SMTP_URL: '' };
  beforeAll(async () => {
    app.smtp = await startSmtp();
    env.SMTP_URL = app.smtp.url;
  });
  afterAll(() => app.smtp?.stop());
  const app = useDashboard({ env }) as Dashboard & { smtp: Smtp };
  return app;
}
