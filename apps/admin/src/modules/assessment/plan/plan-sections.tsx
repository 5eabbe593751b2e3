import { Box, Button, Menu } from '@mantine/core';
import type { Language } from '@postern/contract/common';
import { IconLanguage, IconPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Section } from '../../../kit/page.tsx';
import { languageName } from '../../../lib/i18n.ts';
import { CompetencyFields } from './competency-fields.tsx';
import { ExerciseFields } from './exercise-fields.tsx';
import type { PlanForm } from './part-list.tsx';
import { hasProfile, hasText, hasTiming, LANGUAGES, withDefaultTranslation } from './plan-values.ts';
import { ScaleFields } from './scale-fields.tsx';
import { useTexts } from './texts.ts';

type Extra = 'timing' | 'profile' | Language;

function extrasInUse({ values: { exercises, competencies, scale } }: PlanForm): Extra[] {
  const rows = [...exercises, ...competencies, ...scale];
  return [
    ...(exercises.some(hasTiming) ? (['timing'] as const) : []),
    ...(competencies.some(hasProfile) ? (['profile'] as const) : []),
    ...LANGUAGES.filter((language) => rows.some((row) => hasText(row[language]))),
  ];
}

/** Further fields show once they are asked for or hold something, so a simple plan has a simple form. */
export function PlanSections({ form }: { form: PlanForm }): ReactNode {
  const t = useTexts();
  const [shown, setShown] = useState<Extra[]>([]);
  const unshown = extrasInUse(form).filter((extra) => !shown.includes(extra));
  if (unshown.length > 0) setShown([...shown, ...unshown]);
  const languages = LANGUAGES.filter((language) => shown.includes(language));

  const offer = (extra: 'timing' | 'profile'): ReactNode =>
    !shown.includes(extra) && (
      <Button
        variant="subtle"
        leftSection={<IconPlus size={15} />}
        onClick={() => setShown([...shown, extra])}
      >
        {t(`add_${extra}`)}
      </Button>
    );

  function translateInto(language: Language): void {
    setShown([...shown, language]);
    form.setFieldValue('scale', (levels) => levels.map((level) => withDefaultTranslation(level, language)));
  }

  const translate = languages.length === 0 && (
    <Menu>
      <Menu.Target>
        <Button variant="subtle" leftSection={<IconLanguage size={15} />}>
          {t('translate')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {LANGUAGES.map((language) => (
          <Menu.Item key={language} onClick={() => translateInto(language)}>
            {languageName(language)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );

  return (
    <Box mb={-24}>
      <Section
        title={t('exercises')}
        description={languages.length > 0 && t('translationHint')}
        actions={
          <>
            {offer('timing')}
            {translate}
          </>
        }
      >
        <ExerciseFields form={form} languages={languages} showsMore={shown.includes('timing')} />
      </Section>
      <Section title={t('competencies')} description={t('competenciesHint')} actions={offer('profile')}>
        <CompetencyFields form={form} languages={languages} showsMore={shown.includes('profile')} />
      </Section>
      <Section title={t('scale')} description={t('scaleHint')}>
        <ScaleFields form={form} languages={languages} />
      </Section>
    </Box>
  );
}
