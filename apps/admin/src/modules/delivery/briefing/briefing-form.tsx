import { Checkbox, Fieldset, SimpleGrid, Stack, Textarea } from '@mantine/core';
import { type Briefing, briefing, standardConsent } from '@postern/contract/briefing';
import type { ReactNode } from 'react';
import { useEditForm } from '../../../kit/edit-form.ts';
import { Form } from '../../../kit/form.tsx';
import { toast } from '../../../kit/toast.ts';
import { atLeast, useWorkspace } from '../../../lib/session.ts';
import { useEngagement } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { type Outputs, trpc, trpcClient } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export function BriefingForm({ saved }: { saved: Outputs['briefing']['get'] }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { id: engagementId, level, companyName: company } = useEngagement();
  const firm = useWorkspace().name;
  const canWrite = atLeast(level, 'write');
  const save = trpc.briefing.save.useMutation({ onSuccess: () => toast(common('saved')) });
  const labels: Record<keyof Briefing, string> = {
    isShown: t('isShown'),
    textEn: t('textEn'),
    textDe: t('textDe'),
    showsTimetable: t('showsTimetable'),
    asksAttendance: t('asksAttendance'),
    asksConsent: t('asksConsent', { company }),
    consentEn: t('consentEn'),
    consentDe: t('consentDe'),
  };
  const edit = useEditForm({
    schema: briefing,
    saved,
    valuesOf: ({ version: _version, ...values }) => values,
    labels,
    save: (changes) => save.mutateAsync({ engagementId, ...changes }),
    reload: () => trpcClient.briefing.get.query({ engagementId }),
  });
  const { values, errors, getInputProps } = edit.form;
  const tick = (name: keyof Briefing) => ({
    label: labels[name],
    ...getInputProps(name, { type: 'checkbox' }),
  });
  const text = (name: keyof Briefing) => ({ label: labels[name], autosize: true, ...getInputProps(name) });
  // A field with an error stays in sight, or Save would do nothing for no visible reason.
  const showsText = values.isShown || Boolean(values.textEn || values.textDe);
  const showsWording = values.asksConsent || Boolean(errors.consentEn ?? errors.consentDe);
  const isStandard = !(values.consentEn + values.consentDe).trim();

  return (
    <Form {...edit} disabled={!canWrite}>
      <Fieldset variant="unstyled" disabled={!canWrite}>
        <Stack>
          <Checkbox {...tick('isShown')} description={t('isShownHint')} />
          {showsText && (
            <Stack pl={{ sm: 32 }}>
              <SimpleGrid cols={{ base: 1, md: 2 }}>
                <Textarea
                  {...text('textEn')}
                  minRows={5}
                  description={t('textHint')}
                  placeholder={t('textPlaceholder')}
                />
                <Textarea {...text('textDe')} minRows={5} description={t('textHint')} />
              </SimpleGrid>
              <Checkbox {...tick('showsTimetable')} description={t('showsTimetableHint')} />
              <Checkbox {...tick('asksAttendance')} />
            </Stack>
          )}
          <Checkbox {...tick('asksConsent')} description={t('asksConsentHint')} />
          {showsWording && (
            <SimpleGrid cols={{ base: 1, md: 2 }} pl={{ sm: 32 }}>
              {(['en', 'de'] as const).map((language) => (
                <Textarea
                  key={language}
                  {...text(language === 'en' ? 'consentEn' : 'consentDe')}
                  minRows={3}
                  description={t('consentHint')}
                  placeholder={isStandard ? standardConsent(language, firm, company) : undefined}
                />
              ))}
            </SimpleGrid>
          )}
        </Stack>
      </Fieldset>
    </Form>
  );
}
