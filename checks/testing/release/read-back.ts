import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importFromSdk, portalClient } from './client.ts';
import { type Filled, PASSWORD } from './fill.ts';

export type Answers = Record<string, unknown>;

async function digest(file: Blob) {
  return {
    type: file.type,
    size: file.size,
    sha256: createHash('sha256')
      .update(Buffer.from(await file.arrayBuffer()))
      .digest('hex'),
  };
}

const isNoExport = ({ action }) => action !== 'account.exported';

// The release's sentences for these left out whose document it was, or gave an id for the invited person.
const REWORDED = [
  'document.uploaded',
  'document.released',
  'memberInvitation.created',
  'memberInvitation.accepted',
];

/** Leaves out what rightly differs between two readings: the time, the record of the reading, and what a restore ends. */
const LASTING_PART = {
  'accounts.export': ({ exportedAt, account: { sessions, resets, ...account }, history, ...rest }) => ({
    ...rest,
    account,
    history: history.filter(isNoExport),
  }),
  'audit.choices': ({ actors, actions }) => ({
    actors,
    actions: actions.map((action) => (REWORDED.includes(action.value) ? { value: action.value } : action)),
  }),
  'audit.list': (entries) =>
    entries
      .filter(isNoExport)
      .map(({ sentence, targetName, ...entry }) =>
        REWORDED.includes(entry.action) ? entry : { ...entry, sentence, targetName },
      ),
  'reports.draft': ({ date, ...draft }) => draft,
};

function inputsFrom({ workspaceId, engagementId, candidateId, uid, journaled }: Filled) {
  const about = (type: string, id: string) => [
    { [`${type}Id`]: id },
    { subjectType: type, subjectId: id },
    { entityType: type, entityId: id },
  ];
  return [
    {},
    { uid },
    { workspaceId },
    { entityType: 'workspace', entityId: workspaceId },
    ...about('engagement', engagementId),
    ...about('candidate', candidateId),
    { engagementId: journaled.engagementId },
    { subjectType: 'engagement', subjectId: journaled.engagementId },
    { audience: 'candidate', targetId: candidateId },
    { audience: 'company', targetId: engagementId },
  ];
}

/** Every query of the release's SDK, with each input that fits it, and the stored files. */
export async function readThroughSdk(release: string, filled: Filled) {
  const { sdk, documentId, largeId, reports } = filled;
  const { KINDS } = await importFromSdk(release, 'generated/api.js');
  const surface = readFileSync(join(release, 'packages/sdk/surface.jsonl'), 'utf8').trim().split('\n');
  const operations = surface.map((line) => JSON.parse(line));
  const answers: Answers = {};

  for (const [path, kind] of Object.entries(KINDS)) {
    if (kind !== 'query' && kind !== 'list') continue;
    const required = operations.find(({ name }) => name === `GET /admin/trpc/${path}`).input?.required ?? [];
    const inputs = inputsFrom(filled).filter(
      (input) => String(Object.keys(input).sort()) === String(required.toSorted()),
    );
    if (inputs.length === 0) throw new Error(`No input fits ${path}`);
    const method = path.split('.').reduce((group, name) => group[name], sdk);
    for (const input of inputs) {
      const items: unknown[] = [];
      if (kind === 'list') for await (const item of method.all(input)) items.push(item);
      const answer = kind === 'list' ? items : await method(input);
      answers[`${path} ${JSON.stringify(input)}`] = LASTING_PART[path]?.(answer) ?? answer;
    }
  }
  for (const [route, input] of [
    ...[documentId, largeId].map((id) => ['/documents/:documentId', { documentId: id }]),
    ...Object.values(reports).map((reportId) => ['/reports/:reportId', { reportId }]),
  ]) {
    const file = await sdk.download(route, input);
    answers[`${route} ${JSON.stringify(input)}`] = { name: file.name, ...(await digest(file)) };
  }
  return answers;
}

/** What the holders of the links and the customer see. */
export async function readPortal(url: string, { tokens, documentId, reports, uid }: Filled) {
  const answers: Answers = {};
  for (const [audience, token] of Object.entries<string>(tokens)) {
    const portal = portalClient(url, token);
    answers[`${audience} page`] = (await fetch(`${url}/portal/${audience}/${token}`)).status;
    for (const path of [`${audience}.report`, `${audience}.notes`]) answers[path] = await portal.query(path);
    for (const path of [`${audience}/documents/${documentId}`, `${audience}/reports/${reports[audience]}`]) {
      answers[path] = await digest(await portal.download(path));
    }
  }
  const { token } = await portalClient(url).mutate('customer.login', { uid, password: PASSWORD });
  const shop = portalClient(url, token);
  for (const path of ['customer.offers', 'customer.purchases', 'customer.statement']) {
    answers[path] = await shop.query(path);
  }
  for (const { id } of (await shop.query('customer.purchases')).items) {
    answers[`purchase ${id}`] = await digest(await shop.download(`customer/purchases/${id}`));
  }
  return answers;
}
