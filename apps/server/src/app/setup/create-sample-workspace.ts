import type { CreateWorkspaceInput } from '@postern/contract/workspaces';
import { createNote, releaseDocument, uploadDocument } from '../../modules/delivery/index.ts';
import { createCandidate, createEngagement } from '../../modules/engagements/index.ts';
import { createWorkspace } from '../../modules/identity/index.ts';
import type { InstallationScope } from '../../platform/db/scope.ts';
import { assessSample } from './assess-sample.ts';
import { samplePdf } from './sample-pdf.ts';
import { SAMPLE_CANDIDATES, SAMPLE_TEXTS } from './sample-texts.ts';

const DOCUMENTED_SAMPLES = 4;
const RELEASED_SAMPLES = 2;

export async function createSampleWorkspace(
  installation: InstallationScope,
  userId: string,
  { timeZone, language }: Omit<CreateWorkspaceInput, 'name'>,
): Promise<void> {
  const texts = SAMPLE_TEXTS[language];
  const workspace = await createWorkspace(installation, userId, {
    name: texts.workspace,
    timeZone,
    language,
    isSample: true,
  });
  const scope = installation.within(workspace.id);
  const engagement = await createEngagement(scope, { title: texts.engagement, companyName: texts.company });

  const candidateIds: string[] = [];
  for (const [index, person] of SAMPLE_CANDIDATES.entries()) {
    const candidate = await createCandidate(scope, { engagementId: engagement.id, ...person });
    candidateIds.push(candidate.id);
    if (index >= DOCUMENTED_SAMPLES) continue;
    const subject = { engagementId: engagement.id, candidateId: candidate.id };
    const upload = {
      fileName: `${texts.report} ${person.name}.pdf`,
      bytes: await samplePdf(language, person.name),
    };
    const document = await uploadDocument(scope, subject, upload);
    const released = index < RELEASED_SAMPLES;
    if (released) await releaseDocument(scope, { documentId: document.id, audience: 'candidate' });
    const body = released ? texts.sharedNote : texts.internalNote;
    await createNote(scope, subject, { body, sharedWithCandidate: released, sharedWithCompany: false });
  }
  await assessSample(installation, userId, {
    workspaceId: workspace.id,
    engagementId: engagement.id,
    candidateIds,
    language,
    timeZone,
  });
}
