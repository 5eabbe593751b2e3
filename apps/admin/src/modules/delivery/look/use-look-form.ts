import { type Look, look, type SavedLook } from '@postern/contract/look';
import { type Section, STANDING_TEXTS } from '@postern/contract/report-sections';
import { toPlainText } from '@postern/contract/rich-text';
import { useEditForm } from '../../../kit/edit-form.ts';
import { toast } from '../../../kit/toast.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

type LookForm = ReturnType<typeof useEditForm<SavedLook, Look>>;

export function useLookForm(workspaceId: string, saved: SavedLook): LookForm {
  const t = useTexts();
  const common = useCommonTexts();
  const { mutateAsync } = trpc.look.save.useMutation({ onSuccess: () => toast(common('saved')) });
  const order = (names: Section[]) => names.map((name) => t(`section.${name}`)).join('\n');
  const texts = (all: Look['companyTexts']) =>
    toPlainText(STANDING_TEXTS.flatMap((name) => [...all[name].en, ...all[name].de]));
  return useEditForm<SavedLook, Look>({
    schema: look,
    saved,
    valuesOf: ({ version: _version, ...values }) => values,
    labels: {
      colour: t('colour'),
      typeface: { label: t('typeface'), show: (value) => t(`typeface.${value}`) },
      cover: { label: t('cover'), show: (value) => t(`cover.${value}`) },
      footer: t('footer'),
      signerName: t('signerName'),
      signerRole: t('signerRole'),
      signatureImage: { label: t('signatureImage'), show: (value) => (value ? t('aPicture') : '') },
      companySections: { label: `${t('company')}: ${t('sections')}`, show: order },
      companyParts: { label: t('companyParts'), show: order },
      companyTexts: { label: `${t('company')}: ${t('standingTexts')}`, show: texts },
      candidateSections: { label: `${t('candidate')}: ${t('sections')}`, show: order },
      candidateTexts: { label: `${t('candidate')}: ${t('standingTexts')}`, show: texts },
    },
    save: (changes) => mutateAsync({ ...changes, workspaceId }),
    reload: () => trpcClient.look.get.query({ workspaceId }),
    hasIndependentFields: true,
  });
}
