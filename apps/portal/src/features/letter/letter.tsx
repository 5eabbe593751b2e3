import './letter.css';
import { chapterOf, outlineOf } from '@postern/contract/report-outline';
import type { ReactNode } from 'react';
import { contactOf, mailto } from '../../components/failure-page.tsx';
import { Page } from '../../components/page.tsx';
import { useFormat } from '../../lib/format.ts';
import { useLanguage, useRecipientLanguage } from '../../lib/language.ts';
import type { FileSource } from '../reader/use-file.ts';
import { Assessment } from '../report/assessment.tsx';
import { Blocks } from '../report/blocks.tsx';
import { CandidateParts } from './candidate-parts.tsx';
import { type Note, type Report, sortContents } from './contents.ts';
import { EnclosureList } from './enclosures.tsx';
import { useTexts } from './texts.ts';

interface Props {
  report: Report;
  notes: Note[];
  files: FileSource;
  /** A candidate's briefing and consent. Before the day it comes first, and afterwards last. */
  desk: ReactNode;
  isBriefing: boolean;
  onForget: (() => void) | undefined;
}

function Closing({ report: { sender, expiresAt }, onForget }: Pick<Props, 'report' | 'onForget'>): ReactNode {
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
        {t(onForget ? 'confirmed' : 'keepPrivate')}{' '}
        {expiresAt && t('validUntil', { moment: lastMinute(expiresAt, sender.timeZone) })}
      </p>
      {onForget && (
        <button type="button" className="button" onClick={onForget}>
          {t('forget')}
        </button>
      )}
    </div>
  );
}

export function Letter({ report, notes, files, desk, isBriefing, onForget }: Props): ReactNode {
  const t = useTexts();
  useRecipientLanguage(report.language);
  const { audience, sender, engagement, recipientName, assessment, logo, look } = report;
  const { general, candidates } = sortContents(report, notes);
  const isEmpty = !assessment && report.documents.length + notes.length === 0;
  const shared = { files, timeZone: sender.timeZone };
  const language = useLanguage();
  const snapshot = assessment && { ...assessment.snapshot, language };
  const outline = snapshot && outlineOf(snapshot);
  return (
    <Page
      title={t(isBriefing ? 'briefingTitle' : 'title')}
      senderName={sender.workspaceName}
      logoUrl={logo}
      look={look}
      workspaceId={sender.workspaceId}
    >
      <p className="eyebrow">
        {t('confidential')} · {engagement.companyName}
      </p>
      <h1>{engagement.title}</h1>
      <p>{recipientName === engagement.companyName ? t('hello') : t('dear', { name: recipientName })}</p>
      <p>{t(isBriefing ? 'briefing' : isEmpty ? 'nothingYet' : audience)}</p>
      {isBriefing && desk}
      {assessment && <Assessment view={assessment} {...shared} />}
      <Blocks blocks={outline?.opening} level={2} />
      <EnclosureList {...general} {...shared} heading="h2" />
      <CandidateParts parts={candidates}>
        {(part) => {
          const candidate = snapshot?.candidates.find(({ id }) => id === part.id);
          return (
            <>
              {snapshot && candidate && <Blocks blocks={chapterOf(snapshot, candidate)} level={3} />}
              <EnclosureList {...part} {...shared} heading="h3" />
            </>
          );
        }}
      </CandidateParts>
      <Blocks blocks={outline?.ending} level={2} />
      {!isBriefing && desk}
      <Closing report={report} onForget={onForget} />
    </Page>
  );
}
