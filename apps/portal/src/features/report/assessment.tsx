import type { reportView } from '@postern/contract/reports';
import type { ReactNode } from 'react';
import { useFormat } from '../../lib/format.ts';
import { FileCard } from '../reader/file-card.tsx';
import type { FileSource } from '../reader/use-file.ts';
import { useTexts } from './texts.ts';

interface Props {
  view: ReturnType<typeof reportView.parse>;
  files: FileSource;
  timeZone: string;
}

/** What a report opens with: its version and its PDF. */
export function Assessment({ view, files, timeZone }: Props): ReactNode {
  const t = useTexts();
  const { day } = useFormat();
  const { id, version, date, fingerprint, fileName } = view;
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
    </>
  );
}
