import { ActionIcon, Tooltip } from '@mantine/core';
import { IconBell, IconBellFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { toast, toastError } from '../../../kit/toast.ts';
import { defineTexts } from '../../../lib/i18n.ts';
import { trpc } from '../../../lib/trpc.ts';

const useTexts = defineTexts('readMails', {
  en: {
    label: 'Mail me when a report is first read',
    isOn: 'You get a mail when a report of this engagement is first read.',
    isOff: 'You get no more mails about this engagement’s reports being read.',
  },
  de: {
    label: 'E-Mail an mich, wenn ein Bericht erstmals gelesen wird',
    isOn: 'Sie erhalten eine E-Mail, wenn ein Bericht dieses Auftrags erstmals gelesen wird.',
    isOff: 'Sie erhalten keine E-Mails mehr zu gelesenen Berichten dieses Auftrags.',
  },
});

/** The bell in an engagement's header. It stays away where no mail can be sent. */
export function ReadMailButton({ engagementId }: { engagementId: string }): ReactNode {
  const t = useTexts();
  const { data } = trpc.readMails.get.useQuery({ engagementId });
  const choose = trpc.readMails.choose.useMutation({
    onSuccess: (_answer, { isOn }) => toast(t(isOn ? 'isOn' : 'isOff')),
    onError: toastError,
  });
  if (!data?.canMail) return null;
  return (
    <Tooltip label={t('label')}>
      <ActionIcon
        aria-label={t('label')}
        aria-pressed={data.isOn}
        variant="default"
        size={32}
        onClick={() => choose.mutate({ engagementId, isOn: !data.isOn })}
      >
        {data.isOn ? <IconBellFilled size={17} /> : <IconBell size={17} />}
      </ActionIcon>
    </Tooltip>
  );
}
