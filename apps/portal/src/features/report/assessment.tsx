import type { reportView } from '@postern/contract/reports';
import type { ReactNode } from 'react';
import { useFormat } from '../../lib/format.ts';
import { FileCard } from '../reader/file-card.tsx';
import type { FileSource } from '../reader/use-file.ts';
import { Comparison } from './comparison.tsx';
import { Profile } from './profile.tsx';
import { useTexts } from './texts.ts';

interface Props {
  view: ReturnType<typeof reportView.parse>;
  files: FileSource;
  timeZone: string;
}

/** What a report opens with: its PDF, then the candidate's profile or the company's comparison. */
export function Assessment({ view, files, timeZone }: Props): ReactNode {
  const t = useTexts();
  const { day } = useFormat();
  const { id, version, date, fingerprint, fileName, snapshot } = view;
  const [candidate] = snapshot.candidates;
  // Files are kept by address, and a draft's contents change under the same id.
  const url = `${files.base}/reports/${id}?of=${fingerprint}`;
  return (
    <>
      {version !== null && version > 1 && <p>{t('corrected', { version })}</p>}
      <FileCard
        title={t('asPdf')}
        file={{ url, headers: files.headers, name: fileName, isPdf: true }}
        details={[version === null ? t('draft') : t('version', { version }), day(date, timeZone)]}
      />
      {snapshot.audience === 'company' && <Comparison report={snapshot} />}
      {snapshot.audience === 'candidate' && candidate && (
        <Profile report={snapshot} candidate={candidate} heading="h2" />
      )}
    </>
  );
}
