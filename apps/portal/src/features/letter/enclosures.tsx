import type { ReactNode } from 'react';
import { Prose } from '../../components/prose.tsx';
import { useFormat } from '../../lib/format.ts';
import { FileCard } from '../reader/file-card.tsx';
import type { FileSource } from '../reader/use-file.ts';
import type { Enclosures } from './contents.ts';
import { useTexts } from './texts.ts';

interface Props extends Enclosures {
  files: FileSource;
  timeZone: string;
  heading: 'h2' | 'h3';
}

export function EnclosureList({ documents, notes, files, timeZone, heading: Heading }: Props): ReactNode {
  const t = useTexts();
  const { day, fileSize } = useFormat();
  return (
    <>
      {documents.length > 0 && <Heading>{t('documents', { count: documents.length })}</Heading>}
      {documents.map(({ id, title, fileName, contentType, size, releasedAt }) => {
        const isPdf = contentType === 'application/pdf';
        const kind = isPdf ? 'PDF' : (/\.(\w{1,5})$/.exec(fileName)?.[1]?.toUpperCase() ?? t('file'));
        return (
          <FileCard
            key={id}
            title={title}
            file={{ url: `${files.base}/documents/${id}`, headers: files.headers, name: fileName, isPdf }}
            details={[kind, fileSize(size), day(releasedAt, timeZone)]}
          />
        );
      })}
      {notes.length > 0 && <Heading>{t('notes')}</Heading>}
      {notes.map(({ id, body, updatedAt }) => (
        <article key={id} className="note">
          <Prose text={body} />
          <p className="quiet">{day(updatedAt, timeZone)}</p>
        </article>
      ))}
    </>
  );
}
