import { Anchor, Group, Paper, Text } from '@mantine/core';
import { mailKind, type SavedWording } from '@postern/contract/mail-wording';
import type { ReactNode } from 'react';
import { Rows } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { Section } from '../../../kit/page.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { Status } from '../../../kit/status.tsx';
import { LANGUAGE_OPTIONS, languageName } from '../../../lib/i18n.ts';
import { useWorkspace } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';
import { WordingDialog } from './wording-dialog.tsx';

function EditLink({ saved }: { saved: SavedWording }): ReactNode {
  const t = useTexts();
  const workspaceId = useWorkspace().id;
  return (
    <Group gap="xs">
      <Anchor
        component="button"
        ta="start"
        title={t('editOne', { mail: t(saved.kind), language: languageName(saved.language) })}
        onClick={() => openDialog(<WordingDialog workspaceId={workspaceId} saved={saved} />)}
      >
        {saved.subject}
      </Anchor>
      {!saved.isStandard && <Status tone="info">{t('own')}</Status>}
    </Group>
  );
}

export function MailsTab(): ReactNode {
  const t = useTexts();
  const query = trpc.mailWording.list.useQuery({ workspaceId: useWorkspace().id });
  return (
    <Section title={t('title')} description={t('lead')}>
      <Loaded query={query}>
        {(all) => (
          <Paper withBorder style={{ overflow: 'hidden' }}>
            <Rows
              label={t('title')}
              items={mailKind.options}
              rowKey={(kind) => kind}
              columns={[
                { header: t('mail'), cell: (kind) => <Text fw={500}>{t(kind)}</Text> },
                ...LANGUAGE_OPTIONS.map(({ value, label }) => ({
                  header: label,
                  cell(kind: SavedWording['kind']) {
                    const saved = all.find((one) => one.kind === kind && one.language === value);
                    return saved && <EditLink saved={saved} />;
                  },
                })),
              ]}
            />
          </Paper>
        )}
      </Loaded>
    </Section>
  );
}
