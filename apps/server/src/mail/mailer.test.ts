import { startSmtp } from '@postern/testkit/smtp';
import { expect, it } from 'vitest';
import { createMailer } from './mailer.ts';

it('tells a wrong password, which is final, from a server that is away', async () => {
  const smtp = await startSmtp();
  const verify = (SMTP_URL: string) => createMailer({ SMTP_URL })!.verify();
  await verify(smtp.url);
  await expect(verify(smtp.url.replace('made-up', 'wrong'))).rejects.toMatchObject({
    problem: 'login_refused',
    isTemporary: false,
  });
  await smtp.stop();
  await expect(verify(smtp.url)).rejects.toMatchObject({ problem: 'unreachable', isTemporary: true });
});
