import type { ReactNode } from 'react';
import { Section } from '../../../kit/page.tsx';
import { candidateSubject, engagementSubject, useCandidate, useEngagement } from '../../../lib/subjects.ts';
import { Documents } from '../documents/documents.tsx';
import { LinksSection } from '../links/links-tab.tsx';
import { Notes } from '../notes/notes.tsx';
import { useTexts } from './texts.ts';

export function CandidateDelivery(): ReactNode {
  const t = useTexts();
  const subject = candidateSubject(useCandidate());
  return (
    <>
      <Section title={t('documents')} description={t('candidateLead')}>
        <Documents subject={subject} />
      </Section>
      <LinksSection subject={subject} />
      <Notes subject={subject} />
    </>
  );
}

export function CompanyDelivery(): ReactNode {
  const t = useTexts();
  const subject = engagementSubject(useEngagement());
  return (
    <>
      <Section title={t('documents')} description={t('companyLead', { company: subject.companyName })}>
        <Documents subject={subject} />
      </Section>
      <LinksSection subject={subject} />
      <Notes subject={subject} />
    </>
  );
}
