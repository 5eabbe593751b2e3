import { Anchor, SegmentedControl, Tabs, Text } from '@mantine/core';
import { type Audience, audience as audiences, type Language } from '@postern/contract/common';
import type { SavedLook } from '@postern/contract/look';
import { type ReactNode, useState } from 'react';
import { Form } from '../../../kit/form.tsx';
import { Section } from '../../../kit/page.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { currentLanguage, LANGUAGE_OPTIONS } from '../../../lib/i18n.ts';
import { isSame } from '../../../lib/merge-fields.ts';
import { useWorkspace } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';
import { AudienceFields } from './audience-fields.tsx';
import { DesignFields } from './design-fields.tsx';
import classes from './look.module.css';
import { LookPreview } from './look-preview.tsx';
import { useTexts } from './texts.ts';
import { useLookForm } from './use-look-form.ts';

const AUDIENCES: Audience[] = ['company', 'candidate'];

function LookForm({ workspaceId, saved }: { workspaceId: string; saved: SavedLook }): ReactNode {
  const t = useTexts();
  const edit = useLookForm(workspaceId, saved);
  const { form } = edit;
  const [isDesign, setDesign] = useState(true);
  const [audience, setAudience] = useState<Audience>('company');
  const [language, setLanguage] = useState<Language>(currentLanguage);

  function open(tab: string | null | undefined): void {
    const { data } = audiences.safeParse(tab);
    setDesign(!data);
    if (data) setAudience(data);
  }

  /** The field may be behind another tab, or in the other language. */
  function reveal(path: string): void {
    open(AUDIENCES.find((name) => path.startsWith(name)));
    setLanguage(LANGUAGE_OPTIONS.find(({ value }) => path.endsWith(`.${value}`))?.value ?? language);
  }

  const [invalidPath] = Object.keys(form.errors);
  const bar = invalidPath ? (
    <Anchor component="button" type="button" c="red.9" onClick={() => reveal(invalidPath)}>
      {t('showInvalid')}
    </Anchor>
  ) : (
    <Text c="dimmed">{!isSame(form.values, form.getInitialValues()) && t('unsaved')}</Text>
  );
  const languageSwitch = (
    <SegmentedControl
      size="xs"
      aria-label={t('language')}
      data={LANGUAGE_OPTIONS}
      value={language}
      onChange={setLanguage}
    />
  );

  return (
    <Form {...edit} bar={bar}>
      <div className={classes.desk}>
        <Tabs variant="outline" value={isDesign ? 'design' : audience} onChange={open} keepMounted={false}>
          <Tabs.List className={classes.tabs}>
            {(['design', ...AUDIENCES] as const).map((tab) => (
              <Tabs.Tab key={tab} value={tab}>
                {t(tab)}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          <Tabs.Panel value="design">
            <DesignFields workspaceId={workspaceId} form={form} />
          </Tabs.Panel>
          {AUDIENCES.map((tab) => (
            <Tabs.Panel key={tab} value={tab}>
              <AudienceFields
                form={form}
                audience={tab}
                language={language}
                languageSwitch={languageSwitch}
              />
            </Tabs.Panel>
          ))}
        </Tabs>
        <LookPreview workspaceId={workspaceId} look={form.values} audience={audience} language={language}>
          <SegmentedControl
            size="xs"
            aria-label={t('reader')}
            data={AUDIENCES.map((value) => ({ value, label: t(value) }))}
            value={audience}
            onChange={setAudience}
          />
          {languageSwitch}
        </LookPreview>
      </div>
    </Form>
  );
}

export function LookTab(): ReactNode {
  const t = useTexts();
  const workspaceId = useWorkspace().id;
  return (
    <Section title={t('title')} description={t('lead')}>
      <Loaded query={trpc.look.get.useQuery({ workspaceId })}>
        {(saved) => <LookForm key={workspaceId} workspaceId={workspaceId} saved={saved} />}
      </Loaded>
    </Section>
  );
}
