import type { PdfDefect } from '@postern/contract/documents';
import type { ReactNode } from 'react';
import { Notice } from '../../../kit/notice.tsx';
import { defineTexts } from '../../../lib/i18n.ts';

const useTexts = defineTexts('pdfDefect', {
  en: {
    damaged:
      'This PDF is damaged or cut short, so recipients may be unable to read it. Export it again and upload the new file.',
    password: 'This PDF has a password. Recipients can only download it, and need the password from you.',
  },
  de: {
    damaged:
      'Dieses PDF ist beschädigt oder unvollständig und für Empfänger womöglich nicht lesbar. Exportieren Sie es erneut und laden Sie die neue Datei hoch.',
    password:
      'Dieses PDF hat ein Passwort. Empfänger können es nur herunterladen und brauchen das Passwort von Ihnen.',
  },
});

export function PdfDefectNotice({ defect }: { defect: PdfDefect | null }): ReactNode {
  const t = useTexts();
  return defect && <Notice tone="warning">{t(defect)}</Notice>;
}
