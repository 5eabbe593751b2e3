import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { TextLink } from '../../../kit/links.tsx';
import { Section } from '../../../kit/page.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { engagementSubject, useEngagement } from '../../../lib/subjects.ts';
import { trpc } from '../../../lib/trpc.ts';
import { BriefingForm } from './briefing-form.tsx';
import { RepliesSection } from './replies.tsx';
import { useTexts } from './texts.ts';

export function BriefingTab(): ReactNode {
  const t = useTexts();
  const engagement = useEngagement();
  const { id: engagementId, workspaceId } = engagement;
  return (
    <Loaded query={trpc.briefing.get.useQuery({ engagementId }, { gcTime: 0 })}>
      {(saved) => (
        <>
          <Section title={t('title')} description={t('lead')}>
            <BriefingForm saved={saved} />
            {(saved.isShown || saved.asksConsent) && (
              <Text c="dimmed">
                {t('next')}{' '}
                <TextLink
                  to="/w/$workspaceId/engagements/$engagementId/invitations"
                  params={{ workspaceId, engagementId }}
                  underline="always"
                >
                  {t('toInvitations')}
                </TextLink>
              </Text>
            )}
          </Section>
          <RepliesSection
            subject={engagementSubject(engagement)}
            asksAttendance={saved.isShown && saved.asksAttendance}
          />
        </>
      )}
    </Loaded>
  );
}
