import './letter.css';
import type { ReactNode } from 'react';
import { contactOf, mailto } from '../../components/failure-page.tsx';
import { Page } from '../../components/page.tsx';
import { useFormat } from '../../lib/format.ts';
import { useRecipientLanguage } from '../../lib/language.ts';
import type { FileSource } from '../reader/use-file.ts';
import { Assessment } from '../report/assessment.tsx';
import { Legend } from '../report/legend.tsx';
import { Profile } from '../report/profile.tsx';
import { CandidateParts } from './candidate-parts.tsx';
import { type Note, type Report, sortContents } from './contents.ts';
import { EnclosureList } from './enclosures.tsx';
import { useTexts } from './texts.ts';

function Closing({ report: { sender, expiresAt } }: { report: Report }): ReactNode {
  const t = useTexts();
  const { lastMinute } = useFormat();
  return (
    <div className="closing">
      <p>
        {t('regards')}
        <br />
        {contactOf(sender)}
      </p>
      {sender.contactEmail && (
        <p className="quiet">
          {t('questions')} <a href={mailto(sender.contactEmail)}>{sender.contactEmail}</a>
        </p>
      )}
      <p className="quiet">
        {t('keepPrivate')} {expiresAt && t('validUntil', { moment: lastMinute(expiresAt, sender.timeZone) })}
      </p>
    </div>
  );
}

export function Letter({
  report,
  notes,
  files,
}: {
  report: Report;
  notes: Note[];
  files: FileSource;
}): ReactNode {
  const t = useTexts();
  useRecipientLanguage(report.language);
  const { audience, sender, engagement, recipientName, assessment, logo } = report;
  const { general, candidates } = sortContents(report, notes);
  const isEmpty = !assessment && report.documents.length + notes.length === 0;
  const shared = { files, timeZone: sender.timeZone };
  const snapshot = assessment?.snapshot;
  return (
    <Page
      title={t('title')}
      senderName={sender.workspaceName}
      logoUrl={logo}
      workspaceId={sender.workspaceId}
    >
      <p className="eyebrow">
        {t('confidential')} · {engagement.companyName}
      </p>
      <h1>{engagement.title}</h1>
      <p>{recipientName === engagement.companyName ? t('hello') : t('dear', { name: recipientName })}</p>
      <p>{t(isEmpty ? 'nothingYet' : audience)}</p>
      {assessment && <Assessment view={assessment} {...shared} />}
      <EnclosureList {...general} {...shared} heading="h2" />
      <CandidateParts parts={candidates}>
        {(part) => {
          const candidate = snapshot?.candidates.find(({ id }) => id === part.id);
          return (
            <>
              {snapshot && candidate && <Profile report={snapshot} candidate={candidate} heading="h3" />}
              <EnclosureList {...part} {...shared} heading="h3" />
            </>
          );
        }}
      </CandidateParts>
      {snapshot && <Legend report={snapshot} />}
      <Closing report={report} />
    </Page>
  );
}
