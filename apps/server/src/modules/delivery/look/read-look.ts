import type { Audience, Language } from '@postern/contract/common';
import {
  DEFAULT_LOOK,
  type Letterhead,
  type Look,
  type ReportLook,
  type SavedLook,
} from '@postern/contract/look';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';

export type Choices = Omit<Look, 'signatureImage'> & { signatureId: string | null };

const CHOICES = defineQuery<never, { choices: Partial<Look>; signatureId: string | null }>(
  'look',
  [],
  'SELECT choices, "signatureId" FROM "Look" WHERE "workspaceId" = asked."workspaceId"',
);

const FOR_PORTAL = defineQuery<never, Letterhead>(
  'portal-look',
  [],
  `SELECT (SELECT encode(png, 'base64') FROM "Logo" WHERE "workspaceId" = asked."workspaceId") AS logo,
     (SELECT json_build_object('colour', choices->'colour', 'typeface', choices->'typeface', 'footer', choices->'footer')
      FROM "Look" WHERE "workspaceId" = asked."workspaceId") AS look`,
);

/** All but the signature's picture. */
export async function readChoices(scope: Scope): Promise<Choices> {
  const [stored] = await scope.ask(CHOICES, {});
  return { ...DEFAULT_LOOK, ...stored?.choices, signatureId: stored?.signatureId ?? null };
}

export async function getLook({ db }: Scope): Promise<SavedLook> {
  const stored = await db.look.findFirst();
  if (!stored) return { ...DEFAULT_LOOK, version: 0 };
  const signatureImage = stored.signature && Buffer.from(stored.signature).toString('base64');
  return { ...DEFAULT_LOOK, ...(stored.choices as Partial<Look>), signatureImage, version: stored.version };
}

/** The logo is a data URL, so that the portal needs no further request for it. */
export async function readPortalLook(scope: Scope): Promise<Letterhead> {
  const [{ logo = null, look = null } = {}] = await scope.ask(FOR_PORTAL, {});
  return { logo: logo && `data:image/png;base64,${logo.replaceAll('\n', '')}`, look };
}

/** Nothing once the picture has been replaced: an old version must not get another person's handwriting. */
export async function readSignature(
  { db }: Scope,
  signatureId?: string | null,
): Promise<Uint8Array | undefined> {
  if (!signatureId) return undefined;
  return (await db.look.findFirst({ where: { signatureId } }))?.signature ?? undefined;
}

/** Has only this audience's texts, and of those only the ones that it is shown. */
export function lookFor(choices: Choices, audience: Audience, language: Language): ReportLook {
  const { colour, typeface, cover, footer } = choices;
  const sections: ReportLook['sections'] = choices[`${audience}Sections`];
  const text = (name: keyof ReportLook['texts']) =>
    sections.includes(name) ? choices[`${audience}Texts`][name][language] : [];
  return {
    colour,
    typeface,
    footer,
    cover,
    signer: { name: choices.signerName, role: choices.signerRole, imageId: choices.signatureId },
    sections,
    parts: audience === 'company' ? choices.companyParts : [],
    texts: { introduction: text('introduction'), method: text('method'), closing: text('closing') },
  };
}
