import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { createPostern } from '@postern/sdk';

const [path, uid] = process.argv.slice(2);
const postern = createPostern({ url: process.env.POSTERN_URL, credential: process.env.POSTERN_CREDENTIAL });

const { workspaces } = await postern.auth.me();
const engagement = await postern.engagements.create({
  workspaceId: workspaces[0].id,
  title: 'Head of logistics',
  companyName: 'Example Freight Ltd',
});

const file = new File([await readFile(path)], basename(path));
const subject = { subjectType: 'engagement', subjectId: engagement.id };
const report = await postern.upload('/documents', subject, file);
await postern.documents.release({ documentId: report.id, audience: 'company' });

const { url } = await postern.links.issue({ audience: 'company', targetId: engagement.id });
const { balance } = await postern.credits.charge({ uid, amount: 1 });
console.log(JSON.stringify({ url, balance }));
