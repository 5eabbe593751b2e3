import { Autocomplete, Group, NativeSelect } from '@mantine/core';
import { MAX_SCALE_LEVELS } from '@postern/contract/plan';
import { toPlainText } from '@postern/contract/rich-text';
import {
  MAX_BLOCK_LENGTH,
  type TextBlock,
  type TextBlockFields,
  textBlockFields,
} from '@postern/contract/texts';
import type { ReactNode } from 'react';
import { useEditForm } from '../../../kit/edit-form.ts';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { RichTextInput } from '../../../kit/rich-text/rich-text-input.tsx';
import { currentLanguage, LANGUAGE_OPTIONS, languageName } from '../../../lib/i18n.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

const SCORES = Array.from({ length: MAX_SCALE_LEVELS }, (_, at) => String(at + 1));

function valuesOf({ competency, score, language, text }: TextBlockFields): TextBlockFields {
  return { competency, score, language, text };
}

/** Edits the block, or adds one if none is given. */
export function TextBlockDialog({
  workspaceId,
  block,
}: {
  workspaceId: string;
  block?: TextBlock;
}): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const competencies = trpc.textBlocks.competencies.useQuery({ workspaceId });
  const create = trpc.textBlocks.create.useMutation();
  const update = trpc.textBlocks.update.useMutation();
  const edit = useEditForm<TextBlockFields, TextBlockFields>({
    schema: textBlockFields,
    saved: block ?? { competency: '', score: 1, language: currentLanguage(), text: [] },
    valuesOf,
    labels: {
      competency: t('competency'),
      score: t('score'),
      language: { label: common('language'), show: languageName },
      text: { label: t('text'), show: toPlainText },
    },
    save: (changes, values) =>
      block
        ? update.mutateAsync({ ...changes, textBlockId: block.id })
        : create.mutateAsync({ ...values, workspaceId }),
    reload: async () => block && trpcClient.textBlocks.get.query({ textBlockId: block.id }),
  });
  const { form } = edit;
  return (
    <FormDialog title={t(block ? 'edit' : 'add')} size={640} {...edit}>
      <Group align="flex-start" gap="sm">
        <Autocomplete
          data-autofocus
          flex="1 1 14rem"
          label={t('competency')}
          placeholder={t('competencyHint')}
          data={competencies.data}
          openOnFocus={false}
          comboboxProps={{ withinPortal: false }}
          {...form.getInputProps('competency')}
        />
        <NativeSelect
          label={t('score')}
          data={SCORES}
          value={form.values.score}
          onChange={(event) => form.setFieldValue('score', Number(event.currentTarget.value))}
        />
        <NativeSelect
          label={common('language')}
          data={LANGUAGE_OPTIONS}
          {...form.getInputProps('language')}
        />
      </Group>
      <RichTextInput
        label={t('text')}
        description={t('textHint')}
        maxLength={MAX_BLOCK_LENGTH}
        language={form.values.language}
        minRows={5}
        {...form.getInputProps('text')}
      />
    </FormDialog>
  );
}

export function DeleteTextBlockDialog({ block }: { block: TextBlock }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { mutateAsync } = trpc.textBlocks.delete.useMutation();
  return (
    <ConfirmDialog
      title={t('deleteTitle')}
      description={t('deleteBody')}
      confirmLabel={common('delete')}
      danger
      onConfirm={() => mutateAsync({ textBlockId: block.id })}
    />
  );
}
