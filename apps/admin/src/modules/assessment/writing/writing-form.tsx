import { Anchor, Button, Group, Text } from '@mantine/core';
import type { Plan } from '@postern/contract/plan';
import { toPlainText } from '@postern/contract/rich-text';
import { commentKey, maxLengthOf, type TextKey } from '@postern/contract/texts';
import { type ReactNode, useState } from 'react';
import { Form } from '../../../kit/form.tsx';
import { TextLink } from '../../../kit/links.tsx';
import { Section } from '../../../kit/page.tsx';
import { RichTextInput } from '../../../kit/rich-text/rich-text-input.tsx';
import { Status } from '../../../kit/status.tsx';
import { isSame } from '../../../lib/merge-fields.ts';
import { atLeast, useWorkspace } from '../../../lib/session.ts';
import type { Candidate } from '../../../lib/subjects.ts';
import { Score } from '../consensus/figures.tsx';
import { EvidencePanel, type Result } from './evidence-panel.tsx';
import { useTexts } from './texts.ts';
import { type SavedTexts, useTextsForm } from './use-texts-form.ts';
import classes from './writing.module.css';

interface Props {
  candidate: Candidate;
  plan: Plan;
  result: Result;
  saved: SavedTexts;
}

function PreviewLinks({ candidate }: { candidate: Candidate }): ReactNode {
  const t = useTexts();
  return (
    <Group gap="xs" ml="auto">
      <Text c="dimmed">{t('preview')}</Text>
      <Anchor href={`/admin/preview/candidate/${candidate.id}?draft`} target="_blank">
        {t('previewCandidate')}
      </Anchor>
      {candidate.canReadEngagement && (
        <Anchor href={`/admin/preview/company/${candidate.engagement.id}?draft`} target="_blank">
          {t('previewCompany')}
        </Anchor>
      )}
    </Group>
  );
}

export function WritingForm({ candidate, plan, result, saved }: Props): ReactNode {
  const t = useTexts();
  const workspace = useWorkspace();
  const edit = useTextsForm(candidate.id, plan, saved);
  const { form } = edit;
  const [openId, setOpenId] = useState(plan.competencies[0]?.id ?? null);
  const readOnly = !atLeast(candidate.level, 'write');
  const textOf = (key: TextKey) => form.values[key] ?? [];
  const field = (key: TextKey) => ({
    ...form.getInputProps(key),
    maxLength: maxLengthOf(key),
    language: saved.language,
    readOnly,
  });

  const draftable = Object.entries(saved.drafts).filter(([key]) => textOf(key).length === 0);
  const drafting =
    draftable.length > 0 ? (
      <Button variant="default" onClick={() => form.setValues(Object.fromEntries(draftable))}>
        {t('firstDraft', { count: draftable.length })}
      </Button>
    ) : (
      workspace.level === 'admin' &&
      Object.keys(saved.drafts).length === 0 && (
        <TextLink to="/w/$workspaceId/settings/text-blocks" params={{ workspaceId: workspace.id }}>
          {t('setUpBlocks')}
        </TextLink>
      )
    );

  function offerBlock(key: TextKey): ReactNode {
    const [text, draft] = [textOf(key), saved.drafts[key]];
    if (readOnly || !draft || toPlainText(text).includes(toPlainText(draft))) return null;
    return (
      <Anchor
        component="button"
        type="button"
        inherit
        onClick={() => form.setValues({ [key]: [...text, ...draft] })}
      >
        {t('addBlock')}
      </Anchor>
    );
  }

  const fields = (
    <div className={classes.desk}>
      <EvidencePanel plan={plan} result={result} openId={openId} onOpen={setOpenId} />
      <div>
        <Section title={t('forBoth')} description={t('forBothLead')} actions={!readOnly && drafting}>
          {plan.competencies.map(({ id, name }) => {
            const score = result.competencies.find(({ competencyId }) => competencyId === id)?.score ?? null;
            const level = plan.scale.find(({ value }) => value === score);
            return (
              <RichTextInput
                key={id}
                label={name}
                badge={
                  score !== null && (
                    <Status>
                      <Score value={score} />
                      {level?.label && ` · ${level.label}`}
                    </Status>
                  )
                }
                description={offerBlock(commentKey(id))}
                minRows={2}
                {...field(commentKey(id))}
                onFocus={() => setOpenId(id)}
              />
            );
          })}
          <RichTextInput label={t('strengths')} {...field('strengths')} />
        </Section>
        <Section
          title={t('forCandidate', { name: candidate.name })}
          description={t('forCandidateLead', { language: t(saved.language) })}
        >
          <RichTextInput
            label={t('summary')}
            description={textOf('companySummary').length === 0 && t('summaryHint')}
            minRows={5}
            {...field('summary')}
          />
          <RichTextInput label={t('nextSteps')} {...field('nextSteps')} />
        </Section>
        <Section
          title={t('forCompany', { name: candidate.engagement.companyName })}
          description={t('forCompanyLead')}
        >
          <RichTextInput
            label={t('companySummary')}
            minRows={5}
            {...field('companySummary')}
            language={saved.companyLanguage}
          />
          <RichTextInput label={t('risks')} {...field('risks')} language={saved.companyLanguage} />
        </Section>
      </div>
    </div>
  );
  if (readOnly) return fields;
  const bar = isSame(form.values, form.getInitialValues()) ? (
    result.agreedAt && <PreviewLinks candidate={candidate} />
  ) : (
    <Text c="dimmed">{t('unsaved')}</Text>
  );
  return (
    <Form {...edit} bar={bar}>
      {fields}
    </Form>
  );
}
