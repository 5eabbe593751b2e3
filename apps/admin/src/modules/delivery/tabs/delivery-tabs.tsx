import type { ReactNode } from 'react';
import { Section } from '../../../kit/page.tsx';
import { candidateSubject, engagementSubject, useCandidate, useEngagement } from '../../../lib/subjects.ts';
import { RepliesSection } from '../briefing/replies.tsx';
import { WithheldNotice } from '../briefing/withheld-notice.tsx';
import { Documents } from '../documents/documents.tsx';
import { LinksSection } from '../links/links-tab.tsx';
import { Notes } from '../notes/notes.tsx';
import { useTexts } from './texts.ts';

export function CandidateDelivery(): ReactNode {
  const t = useTexts();
  const subject = candidateSubject(useCandidate());
  return (
    <>
      <WithheldNotice subject={subject} />
      <Section title={t('documents')} description={t('candidateLead')}>
        <Documents subject={subject} />
      </Section>
      <LinksSection subject={subject} />
      <RepliesSection subject={subject} />
      <Notes subject={subject} />
    </>
  );
}

export function CompanyDelivery(): ReactNode {
  const t = useTexts();
  const subject = engagementSubject(useEngagement());
  return (
    <>
      <WithheldNotice subject={subject} />
      <Section title={t('documents')} description={t('companyLead', { company: subject.companyName })}>
        <Documents subject={subject} />
      </Section>
      <LinksSection subject={subject} />
      <Notes subject={subject} />
    </>
  );
}
