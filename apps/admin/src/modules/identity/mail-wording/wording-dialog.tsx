import { Anchor, Button, Group, SimpleGrid, Stack, Text, Textarea, TextInput } from '@mantine/core';
import {
  PLACEHOLDERS,
  type SavedWording,
  unknownPlaceholders,
  WORDING_PARTS,
  type Wording,
  wording,
} from '@postern/contract/mail-wording';
import { STANDARD_WORDING } from '@postern/contract/standard-wording';
import { type FocusEvent, type ReactNode, useRef } from 'react';
import { useEditForm } from '../../../kit/edit-form.ts';
import { FormDialog } from '../../../kit/form-dialog.tsx';
import { languageName } from '../../../lib/i18n.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { MailPreview } from './mail-preview.tsx';
import { useTexts } from './texts.ts';

type Field = HTMLInputElement | HTMLTextAreaElement;

const TO_CANDIDATES: SavedWording['kind'][] = ['candidate', 'briefing', 'candidateNews'];

function valuesOf({ subject, greeting, opening, closing }: Wording): Wording {
  return { subject, greeting, opening, closing };
}

export function WordingDialog({
  workspaceId,
  saved,
}: {
  workspaceId: string;
  saved: SavedWording;
}): ReactNode {
  const t = useTexts();
  const { kind, language } = saved;
  const standard = STANDARD_WORDING[language][kind];
  const { mutateAsync } = trpc.mailWording.save.useMutation();
  const edit = useEditForm<SavedWording, Wording>({
    schema: wording,
    saved,
    valuesOf,
    labels: { subject: t('subject'), greeting: t('greeting'), opening: t('opening'), closing: t('closing') },
    save: (changes) => mutateAsync({ ...changes, workspaceId, kind, language }),
    reload: async () =>
      (await trpcClient.mailWording.list.query({ workspaceId })).find(
        (one) => one.kind === kind && one.language === language,
      ),
  });
  const { form } = edit;
  const focused = useRef<{ part: keyof Wording; input: Field }>(undefined);

  function field(part: keyof Wording) {
    const [written] = unknownPlaceholders(form.values[part]);
    return {
      ...form.getInputProps(part),
      ...(written && { error: t('unknown', { written }) }),
      label: t(part),
      lang: language,
      placeholder: standard[part],
      onFocus({ currentTarget: input }: FocusEvent<Field>) {
        focused.current = { part, input };
      },
    };
  }

  function insert(placeholder: string): void {
    if (!focused.current) return;
    const { part, input } = focused.current;
    input.setRangeText(`{${placeholder}}`, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
    form.setFieldValue(part, input.value);
    input.focus();
  }

  const sent = { ...standard };
  for (const part of WORDING_PARTS) sent[part] = form.values[part].trim() || standard[part];
  const isRevealing = TO_CANDIDATES.includes(kind) && /\{(title|company)\}/.test(sent.subject);
  return (
    <FormDialog title={`${t(kind)} · ${languageName(language)}`} size={920} {...edit}>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
        <Stack gap="sm">
          <TextInput data-autofocus description={isRevealing && t('revealing')} {...field('subject')} />
          <TextInput {...field('greeting')} />
          <Textarea autosize minRows={3} {...field('opening')} />
          <Textarea autosize minRows={3} {...field('closing')} />
          <Group gap={6}>
            <Text size="xs" c="dimmed">
              {t('placeholders')}
            </Text>
            {PLACEHOLDERS.map((name) => (
              <Button key={name} variant="default" size="compact-xs" mih={24} onClick={() => insert(name)}>
                {t(`placeholder.${name}`)}
              </Button>
            ))}
          </Group>
          {WORDING_PARTS.some((part) => sent[part] !== standard[part]) && (
            <Anchor component="button" type="button" ta="start" onClick={() => form.setValues(standard)}>
              {t('restore')}
            </Anchor>
          )}
        </Stack>
        <MailPreview workspaceId={workspaceId} wording={sent} language={language} />
      </SimpleGrid>
    </FormDialog>
  );
}
