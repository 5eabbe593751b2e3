// Keeps a made-up applicant-tracking system, a JSON file, in step with Postern. Jobs and applicants go to
// Postern, and what happens to them there comes back. It can be stopped at any point and run again.
import { readFile, rename, writeFile } from 'node:fs/promises';
import { createPostern, PosternError } from '@postern/sdk';

const postern = createPostern({ url: process.env.POSTERN_URL, credential: process.env.POSTERN_CREDENTIAL });

const jobFields = ({ title, company }) => ({ title, companyName: company });
const applicantFields = ({ name, email }) => ({ name, email: email ?? null });

/** Under its outside id, a record whose answer was lost is found again and not doubled. */
async function create(record, fields, call) {
  const { isUncertain, ...state } = record.postern ?? {};
  if (state.id && !isUncertain) return;
  const { id } = await call({ ...fields, externalId: record.id });
  // After a restore, Postern may have the record in an earlier form, so all its fields are sent again.
  record.postern = { ...(id === state.id && state), id, sent: isUncertain ? {} : fields };
}

/** Sends only what has changed here, so that what staff corrected in Postern stays. */
async function update({ postern: state }, fields, call) {
  const changes = Object.entries(fields).filter(([name, value]) => value !== state.sent[name]);
  if (changes.length === 0) return;
  await call(state.id, Object.fromEntries(changes));
  state.sent = fields;
}

/** One refused record, such as one with a bad address, is noted and does not hold up the rest. */
async function attempt(record, work) {
  try {
    await work();
    delete record.problem;
  } catch (error) {
    if (!(error instanceof PosternError && [400, 409].includes(error.status))) throw error;
    record.problem = error.fields ?? error.message;
  }
}

async function sendApplicant(engagementId, applicant) {
  const fields = applicantFields(applicant);
  await create(applicant, fields, (input) => postern.candidates.create({ engagementId, ...input }));
  await update(applicant, fields, (candidateId, input) =>
    postern.candidates.update({ candidateId, ...input }),
  );
}

async function sendJob(workspaceId, job) {
  const fields = jobFields(job);
  await create(job, fields, (input) => postern.engagements.create({ workspaceId, ...input }));
  await update(job, fields, (engagementId, input) => postern.engagements.update({ engagementId, ...input }));
  for (const applicant of job.applicants.filter(({ postern }) => !postern?.erasedAt))
    await attempt(applicant, () => sendApplicant(job.postern.id, applicant));
}

function apply({ type, timestamp, data }, jobs) {
  if (type === 'workspace.restored') {
    for (const { postern } of jobs.flatMap((job) => [job, ...job.applicants]))
      if (postern) postern.isUncertain = true;
  }
  const job = jobs.find(({ postern }) => postern && postern.id === data.engagementId);
  if (job && type === 'engagement.deleted') job.postern.deletedAt = timestamp;
  const applicant = job?.applicants.find(({ postern }) => postern && postern.id === data.candidateId);
  if (!applicant) return;

  const state = applicant.postern;
  if (type === 'consent.given' || type === 'consent.withdrawn') state.consents = type === 'consent.given';
  if (type === 'result.agreed') state.agreedAt = timestamp;
  if (type === 'result.reopened') delete state.agreedAt;
  if (type === 'report.read') state.readBy = { [data.audience]: timestamp, ...state.readBy };
  if (type === 'candidate.erased') {
    // The mark keeps the next run from creating them again.
    applicant.postern = { id: state.id, erasedAt: timestamp };
    delete applicant.name;
    delete applicant.email;
  }
}

export async function sync(path) {
  const ats = JSON.parse(await readFile(path, 'utf8'));
  const workspaceId = (await postern.auth.me()).workspaces[0].id;
  try {
    // Events first, so that nothing is sent about someone who has been erased.
    for await (const event of postern.events.list.all({ workspaceId, cursor: ats.cursor })) {
      apply(event, ats.jobs);
      ats.cursor = event.id;
    }
    for (const job of ats.jobs.filter(({ postern }) => !postern?.deletedAt))
      await attempt(job, () => sendJob(workspaceId, job));
  } finally {
    // The cursor is saved together with what its events did.
    await writeFile(`${path}.next`, JSON.stringify(ats, null, 2));
    await rename(`${path}.next`, path);
  }
}
