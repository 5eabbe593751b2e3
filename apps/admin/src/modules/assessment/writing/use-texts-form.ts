import type { Plan } from '@postern/contract/plan';
import { richTextOf, toPlainText } from '@postern/contract/rich-text';
import { commentKey, maxLengthOf, type ResultTexts, SECTIONS, type Texts } from '@postern/contract/texts';
import { z } from 'zod';
import { useEditForm } from '../../../kit/edit-form.ts';
import { toast } from '../../../kit/toast.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export type SavedTexts = NonNullable<ResultTexts>;
type TextsForm = ReturnType<typeof useEditForm<SavedTexts, Texts>>;

/** One field for each text, so that two colleagues clash only where they write the same one. */
export function useTextsForm(candidateId: string, { competencies }: Plan, saved: SavedTexts): TextsForm {
  const t = useTexts();
  const common = useCommonTexts();
  const { mutateAsync } = trpc.texts.save.useMutation({ onSuccess: () => toast(common('saved')) });
  const fields = [
    ...SECTIONS.map((key) => ({ key, label: t(key) })),
    ...competencies.map(({ id, name }) => ({ key: commentKey(id), label: name })),
  ];
  return useEditForm({
    schema: z.object(
      Object.fromEntries(fields.map(({ key }) => [key, richTextOf(maxLengthOf(key)).optional()])),
    ),
    saved,
    valuesOf: ({ texts }): Texts => Object.fromEntries(fields.map(({ key }) => [key, texts[key] ?? []])),
    labels: Object.fromEntries(fields.map(({ key, label }) => [key, { label, show: toPlainText }])),
    save(changes) {
      const changed = (pairs: [name: string, key: string][]): Texts =>
        Object.fromEntries(pairs.flatMap(([name, key]) => (changes[key] ? [[name, changes[key]]] : [])));
      return mutateAsync({
        candidateId,
        version: changes.version,
        texts: changed(SECTIONS.map((key) => [key, key])),
        comments: changed(competencies.map(({ id }) => [id, commentKey(id)])),
      });
    },
    reload: async () => (await trpcClient.texts.get.query({ candidateId })) ?? undefined,
    hasIndependentFields: true,
  });
}
