import { Button } from '@mantine/core';
import type { Level } from '@postern/contract/common';
import { IconSend } from '@tabler/icons-react';
import { type ReactNode, useEffect } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { atLeast } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';
import { InvitationStatus, whileSending } from './invitation-status.tsx';
import { InviteDialog } from './invite-dialog.tsx';
import { useTexts } from './texts.ts';

/** On a candidate's page. An engagement has the Invitations tab. */
export function InviteCandidate({ candidateId, level }: { candidateId: string; level: Level }): ReactNode {
  const t = useTexts();
  const { data } = trpc.invitations.list.useQuery(
    { subjectType: 'candidate', subjectId: candidateId },
    { refetchInterval: ({ state }) => whileSending(state.data) },
  );
  const invitee = data?.items[0];
  const utils = trpc.useUtils();
  const status = invitee?.invitation?.status;
  useEffect(() => {
    // Sending has changed the link that is listed below.
    if (status === 'sent') void utils.links.list.invalidate();
  }, [status, utils]);
  if (!data || !invitee) return null;
  const { canMail } = data.summary;
  return (
    <>
      {invitee.invitation && <InvitationStatus {...invitee} />}
      {atLeast(level, 'write') && (
        <Button
          variant="default"
          leftSection={<IconSend size={16} />}
          onClick={() => openDialog(<InviteDialog invitee={invitee} canMail={canMail} />)}
        >
          {t(canMail ? 'sendOne' : 'copyText')}
        </Button>
      )}
    </>
  );
}
