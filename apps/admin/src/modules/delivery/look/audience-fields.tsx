import { Stack } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { Audience, Language } from '@postern/contract/common';
import { type Look, MAX_STANDING_TEXT_LENGTH } from '@postern/contract/look';
import {
  CANDIDATE_SECTIONS,
  COMPANY_PARTS,
  COMPANY_SECTIONS,
  STANDING_TEXTS,
  type StandingText,
} from '@postern/contract/report-sections';
import type { ReactNode } from 'react';
import { Section } from '../../../kit/page.tsx';
import { RichTextInput } from '../../../kit/rich-text/rich-text-input.tsx';
import { languageName } from '../../../lib/i18n.ts';
import { SectionOrder } from './section-order.tsx';
import { useTexts } from './texts.ts';

interface Props {
  form: UseFormReturnType<Look>;
  audience: Audience;
  language: Language;
  languageSwitch: ReactNode;
}

export function AudienceFields({ form, audience, language, languageSwitch }: Props): ReactNode {
  const t = useTexts();
  const other = language === 'en' ? 'de' : 'en';

  function hintFor(name: StandingText): ReactNode {
    const text = form.values[`${audience}Texts`][name];
    if (!form.values[`${audience}Sections`].includes(name)) return t('leftOut');
    const isUntranslated = text[language].length > 0 && text[other].length === 0;
    return isUntranslated && t('untranslated', { language: languageName(other) });
  }

  return (
    <Stack gap="lg">
      <SectionOrder
        label={t('sections')}
        all={audience === 'company' ? COMPANY_SECTIONS : CANDIDATE_SECTIONS}
        {...form.getInputProps(`${audience}Sections`)}
      />
      {audience === 'company' && (
        <SectionOrder label={t('companyParts')} all={COMPANY_PARTS} {...form.getInputProps('companyParts')} />
      )}
      <Section title={t('standingTexts')} description={t('standingTextsLead')} actions={languageSwitch}>
        {STANDING_TEXTS.map((name) => (
          <RichTextInput
            key={`${name} ${language}`}
            label={t(`section.${name}`)}
            description={hintFor(name)}
            maxLength={MAX_STANDING_TEXT_LENGTH}
            language={language}
            {...form.getInputProps(`${audience}Texts.${name}.${language}`)}
          />
        ))}
      </Section>
    </Stack>
  );
}
