// Made-up data for every table of the release, entered as its users would.
import { createHash } from 'node:crypto';
import { createCanvas } from '@napi-rs/canvas';
import { vi } from 'vitest';
import { twoPagePdf } from '../main-job.ts';
import { ADMIN } from '../outside.ts';
import { httpClient, importFromSdk, portalClient, signIn, tokenOf } from './client.ts';

export const PATIENCE = { timeout: 120_000, interval: 200 };
export const PASSWORD = 'another made-up password';
export const INVITED = ['handed-over@example.com', 'waiting@example.com'];

const pdfFile = async (name: string) => new File([await twoPagePdf()], `${name}.pdf`);

async function assess(sdk, engagementId: string, candidateId: string) {
  await sdk.plan.save({
    engagementId,
    version: 0,
    scale: ['Weak', 'Sound', 'Strong'].map((label) => ({ label, description: `${label} throughout` })),
    exercises: [{ name: 'Role play' }, { name: 'Case study' }],
    competencies: [
      { name: 'Führung', description: 'Gives direction', ratedIn: [0, 1] },
      { name: 'Analysis', ratedIn: [1] },
    ],
  });
  const { cells, competencies } = await sdk.plan.get({ engagementId });
  for (const [index, { id: cellId }] of cells.entries()) {
    const score = [2, 'not_observed', 3][index];
    await sdk.ratings.save({ candidateId, cellId, score, evidence: `Evidence ${index}`, version: 0 });
  }
  await sdk.ratings.submit({ candidateId });
  await sdk.consensus.save({
    candidateId,
    version: 0,
    summary: 'Calm and clear.',
    scores: competencies.map(({ id }, index) => ({ competencyId: id, score: index + 2, comment: 'Agreed' })),
    agree: true,
  });
  await sdk.reports.releaseAll({ engagementId, company: true, acceptOmissions: true });
  return vi.waitFor(async () => {
    const reports = {};
    for (const [audience, targetId] of Object.entries({ candidate: candidateId, company: engagementId })) {
      reports[audience] = (await sdk.preview.report({ audience, targetId })).assessment.id;
    }
    return reports;
  }, PATIENCE);
}

async function deliver(sdk, engagementId: string, candidateId: string) {
  const subject = { subjectType: 'candidate', subjectId: candidateId };
  const { id: documentId } = await sdk.upload('/documents', subject, await pdfFile('Rückmeldung'));
  // Large enough to be stored in several chunks.
  const noise = createHash('shake256', { outputLength: 2_500_000 }).update('seed').digest();
  const large = new File([await twoPagePdf(), noise, '\n%%EOF\n'], 'Large.pdf');
  const { id: largeId } = await sdk.upload('/documents', subject, large);
  await sdk.notes.create({ ...subject, body: 'Internal:\n"quoted", \\ and 日本語' });
  await sdk.notes.create({ ...subject, body: 'Shared', sharedWithCandidate: true, sharedWithCompany: true });
  const tokens = {};
  for (const [audience, targetId] of Object.entries({ candidate: candidateId, company: engagementId })) {
    await sdk.documents.release({ documentId, audience });
    const contact = audience === 'company' ? { contactName: 'Kim Example' } : { expiresAt: null };
    tokens[audience] = tokenOf((await sdk.links.issue({ audience, targetId, ...contact })).url);
  }
  return { documentId, largeId, tokens };
}

async function sell(sdk, url: string, workspaceId: string, engagementId: string) {
  const prices = { overviewPrice: 2, comparisonPrice: 3, individualPrice: 4 };
  await sdk.shop.updateSettings({ workspaceId, ...prices, sessionBuysOnce: false });
  const customer = { name: 'Example Customer', email: 'customer@example.com', password: PASSWORD };
  const { uid } = await sdk.accounts.create({ workspaceId, ...customer, credits: 50 });
  await sdk.accounts.tieEngagement({ uid, engagementId });
  const charge = { uid, amount: 7, idempotencyKey: 'charged-by-the-release', note: 'Workshop' };
  await sdk.credits.charge(charge);
  const offer = await sdk.upload('/offers', { uid, price: 5 }, await pdfFile('Offer'));

  const { token } = await portalClient(url).mutate('customer.login', { uid, password: PASSWORD });
  const shop = portalClient(url, token);
  const day = (offset: number) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);
  for (const item of [
    { kind: 'offer', offerId: offer.id },
    { kind: 'dossier', from: day(-2), to: day(2), modules: ['overview', 'individual'] },
  ]) {
    const { price, contentKey } = await shop.mutate('customer.preview', { item });
    await shop.mutate('customer.purchase', { item, price, contentKey });
  }
  const resetToken = tokenOf((await sdk.accounts.issueResetLink({ uid })).url);
  return { uid, charge, shop, resetToken };
}

async function addColleagues(staff, url: string, engagementId: string) {
  const invite = async (email: string) => {
    const entity = { entityType: 'engagement', entityId: engagementId };
    return tokenOf((await staff.mutate('members.invite', { ...entity, email, level: 'read' })).url);
  };
  for (const name of ['colleague', 'leaver']) {
    const token = await invite(`${name}@example.com`);
    await httpClient(`${url}/admin`).mutate('join.register', { token, name, password: PASSWORD });
  }
  const { items } = await staff.query('installation.users', { search: 'leaver' });
  await staff.mutate('installation.setUserDisabled', { userId: items[0].id, disabled: true });
  return invite('newcomer@example.com');
}

/** In a workspace of their own, so that sending them changes none of the answers that are compared. */
async function queueInvitations(staff) {
  const { id: workspaceId } = await staff.mutate('workspaces.create', { name: 'Mail' });
  const engagement = { workspaceId, title: 'Invited', companyName: 'Example AG' };
  const { id: engagementId } = await staff.mutate('engagements.create', engagement);
  for (const email of INVITED) {
    const { id } = await staff.mutate('candidates.create', {
      engagementId,
      name: email.split('@')[0],
      email,
    });
    await staff.mutate('invitations.send', { audience: 'candidate', targetId: id, expiresAt: null });
  }
  return { subjectType: 'engagement', subjectId: engagementId };
}

/** Returns the changes to make after the backup, which a restore can know of only from the journal. */
async function prepareJournal(sdk, workspaceId: string) {
  const engagement = { workspaceId, title: 'Changed later', companyName: 'Example SA' };
  const { id: engagementId } = await sdk.engagements.create(engagement);
  const name = 'Erased Example';
  const { id: candidateId } = await sdk.candidates.create({ engagementId, name });
  const link = await sdk.links.issue({ audience: 'company', targetId: engagementId });
  return {
    engagementId,
    candidateId,
    token: tokenOf(link.url),
    async change() {
      await sdk.links.revoke({ linkId: link.id });
      await sdk.privacy.eraseCandidate({ candidateId, confirmName: name });
    },
  };
}

export async function fill(release: string, url: string) {
  const staff = await signIn(url, ADMIN);
  const workspaceId = (await staff.query('auth.me')).workspaces[0].id;
  const { credential } = await staff.mutate('services.create', { workspaceId, name: 'HR', level: 'admin' });
  const sdk = (await importFromSdk(release, 'index.js')).createPostern({ url, credential });

  await sdk.workspaces.update({ workspaceId, timeZone: 'Europe/Berlin', contactEmail: 'office@example.com' });
  await sdk.privacy.updateSettings({ workspaceId, retentionDays: 400, legalName: 'Example GmbH' });
  await sdk.reports.setLogo({
    workspaceId,
    base64: createCanvas(80, 40).toBuffer('image/png').toString('base64'),
  });
  const engagement = { workspaceId, title: 'Team lead', companyName: 'Example Ltd' };
  const { id: engagementId } = await sdk.engagements.create(engagement);
  const candidate = { engagementId, name: 'Zoë Müller', email: 'zoe@example.com', language: 'de' };
  const { id: candidateId } = await sdk.candidates.create(candidate);
  await sdk.privacy.setLegalHold({ engagementId, isHeld: true });

  return {
    sdk,
    staff,
    workspaceId,
    engagementId,
    candidateId,
    ...(await deliver(sdk, engagementId, candidateId)),
    reports: await assess(sdk, engagementId, candidateId),
    ...(await sell(sdk, url, workspaceId, engagementId)),
    joinToken: await addColleagues(staff, url, engagementId),
    journaled: await prepareJournal(sdk, workspaceId),
    queueInvitations: () => queueInvitations(staff),
  };
}

export type Filled = Awaited<ReturnType<typeof fill>>;
