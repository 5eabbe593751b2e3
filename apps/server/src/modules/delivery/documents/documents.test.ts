import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { MAX_UPLOAD_BYTES } from '@postern/contract/limits';
import contentDisposition from 'content-disposition';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { refusal } from '../../../testing/clients.ts';
import { letterPdf } from '../../../testing/pdfs.ts';
import { PDF_BYTES, seedCandidate, seedDocument, uploadPath } from '../../../testing/seed.ts';
import { useServer } from '../../../testing/use-server.ts';

const server = useServer();
const seed = () => seedCandidate(server.owner, server.workspaceId);
const download = (id: string, headers = {}) =>
  server.owner.fetch(`/admin/files/documents/${id}`, { headers });
const nameOf = (response: Response) =>
  contentDisposition.parse(response.headers.get('content-disposition')!).parameters.filename;
const bytesOf = async (response: Response) => Buffer.from(await response.arrayBuffer());

async function twoCandidates() {
  const { api } = server.owner;
  const { engagementId, candidateId } = await seed();
  const second = await api.candidates.create.mutate({ engagementId, name: 'Second Example' });
  const holder = async (audience: 'company' | 'candidate', targetId: string) =>
    server.holderOf((await api.links.issue.mutate({ audience, targetId })).url);
  return {
    engagementId,
    candidateId,
    company: await holder('company', engagementId),
    mara: await holder('candidate', candidateId),
    second: await holder('candidate', second.id),
  };
}

describe('who sees what', () => {
  it('shows a document only to the audience it is released to, until it is withdrawn', async () => {
    const { candidateId, company, mara, second } = await twoCandidates();
    const stranger = (await twoCandidates()).company;
    const documentId = await seedDocument(server.owner, candidateId);
    const readers = { company, mara, second, stranger };

    async function whoSeesIt() {
      const seeing: string[] = [];
      for (const [name, { api, fetch }] of Object.entries(readers)) {
        const audience = name === 'company' || name === 'stranger' ? 'company' : 'candidate';
        const { documents } = await api[audience].report.query();
        const { status } = await fetch(`/portal/files/${audience}/documents/${documentId}`);
        expect([documents.length, status]).toEqual(status === 200 ? [1, 200] : [0, 404]);
        if (status === 200) seeing.push(name);
      }
      return seeing;
    }

    const { release, withdraw } = server.owner.api.documents;
    expect(await whoSeesIt()).toEqual([]);
    await release.mutate({ documentId, audience: 'candidate' });
    expect(await whoSeesIt()).toEqual(['mara']);
    await release.mutate({ documentId, audience: 'company' });
    expect(await whoSeesIt()).toEqual(['company', 'mara']);
    await withdraw.mutate({ documentId, audience: 'candidate' });
    expect(await whoSeesIt()).toEqual(['company']);
  });

  it('opens nothing of the other audience', async () => {
    const { company, mara } = await twoCandidates();
    for (const call of [
      company.api.candidate.report,
      company.api.candidate.notes,
      mara.api.company.report,
      mara.api.company.notes,
    ]) {
      expect(await refusal(call.query())).toMatchObject({ httpStatus: 404 });
    }
  });

  it('shows only shared notes, and the preview shows the same', async () => {
    const { api } = server.owner;
    const { candidateId, company, mara, second } = await twoCandidates();
    const subject = { subjectType: 'candidate', subjectId: candidateId } as const;
    await api.notes.create.mutate({ ...subject, body: 'internal' });
    await api.notes.create.mutate({ ...subject, body: 'for the company', sharedWithCompany: true });
    const { id } = await api.notes.create.mutate({ ...subject, body: 'for Mara', sharedWithCandidate: true });

    const shown = await mara.api.candidate.notes.query();
    expect(shown.items).toMatchObject([{ body: 'for Mara' }]);
    expect(await api.preview.notes.query({ audience: 'candidate', targetId: candidateId })).toEqual(shown);
    expect((await company.api.company.notes.query()).items).toMatchObject([{ body: 'for the company' }]);
    expect((await second.api.candidate.notes.query()).items).toEqual([]);
    await api.notes.update.mutate({ noteId: id, sharedWithCandidate: false });
    expect((await mara.api.candidate.notes.query()).items).toEqual([]);
  });

  it("never gives an engagement's own document to candidates", async () => {
    const response = await server.owner.upload(
      uploadPath((await seed()).engagementId, 'engagement'),
      'All.pdf',
      PDF_BYTES,
    );
    const release = server.owner.api.documents.release.mutate({
      documentId: (await response.json()).id,
      audience: 'candidate',
    });
    expect(await refusal(release)).toMatchObject({ httpStatus: 400, reason: 'needs_candidate' });
  });
});

describe('uploads', () => {
  it.each([
    ['Łukasz Şahin – Größe.pdf', 'Łukasz Şahin – Größe.pdf'],
    ['山田太郎 "50%"; <b>.PDF', '山田太郎 "50%"; <b>.PDF'],
    ['Müller.pdf', 'Müller.pdf'],
    ['../../etc/passwd', '.._.._etc_passwd.pdf'],
    ['a\r\nSet-Cookie: x\0.pdf', 'a  Set-Cookie: x .pdf'],
    ['Dr. A.Smith', 'Dr. A.Smith.pdf'],
    [`${'😀'.repeat(300)}.pdf`, `${'😀'.repeat(251)}.pdf`],
  ])('takes the name %j', async (given, kept) => {
    const response = await download(await seedDocument(server.owner, (await seed()).candidateId, given));
    expect(contentDisposition.parse(response.headers.get('content-disposition')!)).toEqual({
      type: 'attachment',
      parameters: { filename: kept },
    });
    expect(response.headers.get('content-type')).toBe('application/pdf');
  });

  it('keeps 25 MiB byte for byte, resumes in the middle, and refuses one byte more', async () => {
    const { candidateId } = await seed();
    const bytes = Buffer.concat([PDF_BYTES, randomBytes(MAX_UPLOAD_BYTES)], MAX_UPLOAD_BYTES);
    const id = await seedDocument(server.owner, candidateId, 'Large.pdf', bytes);
    expect((await bytesOf(await download(id))).equals(bytes)).toBe(true);

    const part = await download(id, { range: 'bytes=524000-1600000' });
    expect(part.status).toBe(206);
    expect((await bytesOf(part)).equals(bytes.subarray(524_000, 1_600_001))).toBe(true);
    expect((await download(id, { range: `bytes=${MAX_UPLOAD_BYTES}-` })).status).toBe(416);

    const tooLarge = await server.owner.upload(
      uploadPath(candidateId),
      'Larger.pdf',
      Buffer.alloc(MAX_UPLOAD_BYTES + 1),
    );
    expect([tooLarge.status, (await tooLarge.json()).error.message]).toEqual([
      413,
      'The file is larger than 25 MiB.',
    ]);
  });

  it.each([
    ['Empty.pdf', '', 'file_empty'],
    ['Letter.pdf', 'PK, a renamed Word file', 'not_a_pdf'],
    ['', '%PDF-', 'file_name_missing'],
  ])('refuses %j with the cause', async (name, content, reason) => {
    const response = await server.owner.upload(
      uploadPath((await seed()).candidateId),
      name,
      Buffer.from(content),
    );
    expect([response.status, (await response.json()).error.data.reason]).toEqual([400, reason]);
  });

  it.each([
    ['bytes=-500', 200, 100],
    ['bytes=-10', 206, 10],
    ['items=0-9', 200, 100],
    ['items=500-', 200, 100],
    ['BYTES=0-9', 206, 10],
  ])('answers the range %s of 100 bytes with %i', async (range, status, length) => {
    const id = await seedDocument(server.owner, (await seed()).candidateId, 'a.bin', Buffer.alloc(100));
    const response = await download(id, { range });
    expect([response.status, (await bytesOf(response)).length]).toEqual([status, length]);
  });

  it.each([
    ['all.zip', Buffer.from(zipSync({ 'a.pdf': PDF_BYTES }, { level: 0 }))],
    ['all.tar', Buffer.concat([Buffer.from('a.pdf'), Buffer.alloc(507), PDF_BYTES])],
  ])('does not take %s for the PDF inside it', async (name, bytes) => {
    const response = await download(
      await seedDocument(server.owner, (await seed()).candidateId, name, bytes),
    );
    expect([nameOf(response), response.headers.get('content-type')]).toEqual([
      name,
      'application/octet-stream',
    ]);
  });

  it('says whether a PDF is cut short, is damaged or has a password', async () => {
    const path = uploadPath((await seed()).candidateId);
    const defectOf = async (bytes: Buffer) =>
      (await (await server.owner.upload(path, 'a.pdf', bytes)).json()).defect;
    const whole = await letterPdf();
    expect(await defectOf(whole)).toBeNull();
    expect(await defectOf(Buffer.concat([whole, Buffer.alloc(5000)]))).toBeNull();
    expect(await defectOf(await letterPdf({ ownerPassword: 'only against editing' }))).toBeNull();
    expect(await defectOf(await letterPdf({ userPassword: 'made up' }))).toBe('password');
    expect(await defectOf(whole.subarray(0, -40))).toBe('damaged');
    expect(await defectOf(Buffer.concat([whole, Buffer.from('9 0 obj\n<<>>\nendobj\n')]))).toBe('damaged');
    expect(await defectOf(PDF_BYTES)).toBe('damaged');
  });

  it('refuses a form, as `curl -F` sends it', async () => {
    const body = new FormData();
    body.set('file', new Blob([PDF_BYTES]), 'a.pdf');
    const request = { method: 'POST', body, headers: { 'x-file-name': 'a.pdf' } };
    const response = await server.owner.fetch(uploadPath((await seed()).candidateId), request);
    expect([response.status, (await response.json()).error.data.reason]).toEqual([415, 'upload_is_form']);
  });

  it('never serves an upload as a page', async () => {
    const id = await seedDocument(
      server.owner,
      (await seed()).candidateId,
      'x.html',
      Buffer.from('<script>1</script>'),
    );
    expect((await download(id)).headers.get('content-type')).toBe('application/octet-stream');
  });

  it('leaves no file behind when the engagement is deleted', async () => {
    const { engagementId, candidateId } = await seed();
    const before = await server.prisma.fileChunk.count();
    await seedDocument(server.owner, candidateId);
    expect(await server.prisma.fileChunk.count()).toBe(before + 1);
    await server.owner.api.engagements.delete.mutate({ engagementId });
    expect(await server.prisma.fileChunk.count()).toBe(before);
  });
});

describe.each([
  ['DO NOT HIRE draft3.pdf', 'Your feedback', 'Your feedback.pdf'],
  ['Draft.pdf', 'Feedback.PDF', 'Feedback.PDF'],
  ['Draft.docx', 'Report 1/2\\3\u202e.exe', 'Report 1_2_3 .exe.docx'],
  ['README', 'Read me', 'Read me'],
])('%j renamed to %j', (fileName, title, expected) => {
  async function released() {
    const { candidateId, mara } = await twoCandidates();
    const bytes = fileName.endsWith('.pdf') ? PDF_BYTES : Buffer.from('text');
    const documentId = await seedDocument(server.owner, candidateId, fileName, bytes);
    await server.owner.api.documents.release.mutate({ documentId, audience: 'candidate' });
    return {
      documentId,
      name: async () => nameOf(await mara.fetch(`/portal/files/candidate/documents/${documentId}`)),
    };
  }

  it('downloads under its new name', async () => {
    const { documentId, name } = await released();
    await server.owner.api.documents.rename.mutate({ documentId, title });
    expect(await name()).toBe(expected);
  });

  it('does so too if only its title was stored, before the migration', async () => {
    const { documentId, name } = await released();
    await server.prisma.document.update({ where: { id: documentId }, data: { title } });
    const migration = '../../../../../../prisma/migrations/20261226111000_renamed_files/migration.sql';
    await server.database.exec(await readFile(new URL(migration, import.meta.url), 'utf8'));
    expect(await name()).toBe(expected);
  });
});
