import { type Language, language } from '@postern/contract/common';
import {
  type MailKind,
  type MailValues,
  mailKind,
  type SavedWording,
  WORDING_PARTS,
  type Wording,
} from '@postern/contract/mail-wording';
import { fillWording, STANDARD_WORDING } from '@postern/contract/standard-wording';
import type { MailWording } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';

function wordingOf(kind: MailKind, language: Language, own: MailWording | null | undefined): SavedWording {
  const ownParts = WORDING_PARTS.flatMap((part) => (own?.[part] ? [[part, own[part]]] : []));
  return {
    ...STANDARD_WORDING[language][kind],
    ...Object.fromEntries(ownParts),
    kind,
    language,
    isStandard: ownParts.length === 0,
    version: own?.version ?? 0,
  };
}

export async function listWording({ db }: Scope): Promise<SavedWording[]> {
  const rows = await db.mailWording.findMany();
  return mailKind.options.flatMap((kind) =>
    language.options.map((tag) =>
      wordingOf(
        kind,
        tag,
        rows.find((row) => row.kind === kind && row.language === tag),
      ),
    ),
  );
}

/** The firm's words for a mail, with the values in them. */
export async function wordMail(
  { db }: Scope,
  kind: MailKind,
  language: Language,
  values: MailValues,
): Promise<Wording> {
  const own = await db.mailWording.findFirst({ where: { kind, language } });
  return fillWording(wordingOf(kind, language, own), language, values);
}
