import type { PrivacyStatement } from '@postern/contract/privacy';
import { PURGE_AFTER_DAYS } from '@postern/contract/retention';
import { Fragment, type ReactNode } from 'react';
import { mailto } from '../../components/failure-page.tsx';
import { CONFIRMATION_KEY } from '../access/confirmation.ts';
import { NOTICE_KEY } from './footer.tsx';
import { useTexts } from './texts.ts';

const PEOPLE = ['candidates', 'replies', 'links', 'customers', 'visitors'] as const;
const RIGHTS = ['access', 'rectification', 'erasure', 'restriction', 'notification', 'portability'] as const;

function Address({ title, lines }: { title: string; lines: string | undefined }): ReactNode {
  if (!lines?.trim()) return null;
  return (
    <>
      <h3>{title}</h3>
      <p className="note-text">{lines}</p>
    </>
  );
}

function Controller({ firm }: { firm: PrivacyStatement }): ReactNode {
  const lines = [firm.legalName || firm.workspaceName, firm.contactName, firm.postalAddress];
  return (
    <>
      <p className="note-text">{lines.filter(Boolean).join('\n')}</p>
      {firm.contactEmail && (
        <p>
          <a href={mailto(firm.contactEmail)}>{firm.contactEmail}</a>
        </p>
      )}
    </>
  );
}

/** Without a firm, it says what holds for every workspace. */
export function Statement({ firm }: { firm: PrivacyStatement | undefined }): ReactNode {
  const t = useTexts();
  return (
    <>
      <h1>{t('title')}</h1>
      <p>{t('intro')}</p>

      <h2>{t('controller')}</h2>
      {firm ? <Controller firm={firm} /> : <p>{t('unknownController')}</p>}
      <Address title={t('officer')} lines={firm?.dataProtectionOfficer} />

      <h2>{t('data')}</h2>
      {PEOPLE.map((people) => (
        <Fragment key={people}>
          <h3>{t(people)}</h3>
          <p>{t(`${people}Data`, { key: NOTICE_KEY, confirmationKey: CONFIRMATION_KEY })}</p>
        </Fragment>
      ))}

      <h2>{t('recipients')}</h2>
      <p>{t('recipientsBody')}</p>

      <h2>{t('retention')}</h2>
      <p>{firm?.retentionDays ? t('retentionDays', { days: firm.retentionDays }) : t('retentionOpen')}</p>
      <p>{t('retentionRest', PURGE_AFTER_DAYS)}</p>

      <h2>{t('rights')}</h2>
      <p>{t('rightsIntro')}</p>
      <ul>
        {RIGHTS.map((right) => (
          <li key={right}>{t(right)}</li>
        ))}
      </ul>
      <p>
        <strong>{t('objection')}</strong>
      </p>
      <p>{t('complaint')}</p>
      <Address title={t('authority')} lines={firm?.supervisoryAuthority} />
    </>
  );
}
