import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createCanvas } from '@napi-rs/canvas';
import { lacks, requireProgram } from '@postern/testkit/programs';
import { expect, it, onTestFinished } from 'vitest';
import { longReport } from './long-report.fixture.ts';
import { joinParts } from './objects/join-parts.ts';
import { reportSpec } from './report-spec.ts';
import { NAMES, OTHER_SCRIPTS, sampleReport } from './sample-report.fixture.ts';
import { stamp } from './stamp.ts';
import { typeset } from './typeset.ts';

it.skipIf(lacks('verapdf'))('passes veraPDF’s check for PDF/UA-1, also when joined or stamped', async () => {
  const picture = createCanvas(60, 20).encodeSync('png');
  const edition = { version: 2, date: new Date(), timeZone: 'UTC', logo: picture, signature: picture };
  const scripts = sampleReport(1, { audience: 'candidate' });
  scripts.candidates[0]!.summary = [...NAMES, ...OTHER_SCRIPTS, '👍 \uf0b7 \u{13000}'].join('\n\n');
  const company = (await typeset(reportSpec(longReport(2), edition))).bytes;
  const candidate = (await typeset(reportSpec(longReport(1, 'candidate'), edition))).bytes;
  const files = {
    company,
    candidate,
    draft: (await typeset(reportSpec(scripts, { ...edition, version: null }))).bytes,
    stamped: await stamp({
      bytes: joinParts([company, candidate]),
      label: 'Copy for',
      name: 'محمد علي',
      day: '1 May 2031',
    }),
  };
  const folder = mkdtempSync(join(tmpdir(), 'postern-ua-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const paths = Object.entries(files).map(([name, bytes]) => {
    const path = join(folder, `${name}.pdf`);
    writeFileSync(path, bytes);
    return path;
  });
  const { stdout } = await promisify(execFile)(
    requireProgram('verapdf'),
    ['--flavour', 'ua1', '--format', 'text', '--verbose', ...paths],
    // Java spends most of so short a run on optimising.
    { env: { ...process.env, JAVA_OPTS: '-XX:TieredStopAtLevel=1' } },
  ).catch((failure) => failure);
  expect(stdout.trim().split('\n')).toEqual(paths.map((path) => `PASS ${path} ua1`));
});
