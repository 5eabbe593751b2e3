import { Button, Menu, Paper } from '@mantine/core';
import type { Entry } from '@postern/contract/timetable';
import { assessorsNeeded } from '@postern/contract/timetable-time';
import { IconCalendarTime } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ActionMenu } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { Section } from '../../../kit/page.tsx';
import { Empty, Loaded } from '../../../kit/states.tsx';
import { toastError } from '../../../kit/toast.ts';
import { atLeast } from '../../../lib/session.ts';
import { useEngagement } from '../../../lib/subjects.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { NoPlan } from '../plan/no-plan.tsx';
import { Board } from './board.tsx';
import { EntryDialog } from './entry-dialog.tsx';
import { Cancellations, Findings, OutcomeNotice, Working } from './notices.tsx';
import { PeopleSection } from './people-section.tsx';
import { ClearDialog, DropOutDialog, ReplanDialog } from './replan-dialogs.tsx';
import type { Schedule } from './schedule.ts';
import { Printout, printSheets, SheetDialog } from './sheets.tsx';
import { useTexts } from './texts.ts';
import { useWords } from './use-words.ts';
import { VenueDialog } from './venue-dialog.tsx';

const RELOAD_MS = 10_000;
const PROGRESS_MS = 700;

function Actions({ schedule, canEdit }: { schedule: Schedule; canEdit: boolean }): ReactNode {
  const t = useTexts();
  const { engagementId } = schedule;
  const isPlanned = schedule.entries.length > 0;
  const printAll = (): Promise<void> =>
    trpcClient.timetable.sheets.query({ engagementId }).then(printSheets, toastError);
  return (
    <>
      {canEdit && (
        <Button
          variant="default"
          onClick={() => openDialog(<VenueDialog engagementId={engagementId} timetable={schedule} />)}
        >
          {t('venue')}
        </Button>
      )}
      {canEdit && isPlanned && (
        <>
          <Button variant="default" onClick={() => openDialog(<DropOutDialog schedule={schedule} />)}>
            {t('dropsOut')}
          </Button>
          <Button onClick={() => openDialog(<ReplanDialog schedule={schedule} />)}>{t('replan')}</Button>
        </>
      )}
      {(canEdit || isPlanned) && (
        <ActionMenu name={t('title')} outlined>
          {canEdit && (
            <Menu.Item onClick={() => openDialog(<EntryDialog schedule={schedule} />)}>
              {t('addSitting')}
            </Menu.Item>
          )}
          {isPlanned && (
            <>
              <Menu.Item onClick={() => printSheets([])}>{t('printOverview')}</Menu.Item>
              <Menu.Item onClick={printAll}>{t('printAll')}</Menu.Item>
            </>
          )}
          {canEdit && isPlanned && (
            <Menu.Item color="red" onClick={() => openDialog(<ClearDialog schedule={schedule} />)}>
              {t('clear')}
            </Menu.Item>
          )}
        </ActionMenu>
      )}
    </>
  );
}

function Unplanned({ schedule, canEdit }: { schedule: Schedule; canEdit: boolean }): ReactNode {
  const t = useTexts();
  const propose = trpc.timetable.propose.useMutation({ onError: toastError });
  const { engagementId, version, assessors, exercises } = schedule;
  const action = (
    <Button loading={propose.isPending} onClick={() => propose.mutate({ engagementId, version })}>
      {t('propose')}
    </Button>
  );
  return (
    <>
      {assessors.length === 0 && exercises.some(assessorsNeeded) && <Notice>{t('noAssessors')}</Notice>}
      <Paper withBorder radius="md">
        <Empty
          icon={IconCalendarTime}
          title={t('readyTitle')}
          {...(canEdit && { description: t('readyBody'), action })}
        />
      </Paper>
    </>
  );
}

function ScheduleView({ schedule, mayWrite }: { schedule: Schedule; mayWrite: boolean }): ReactNode {
  const t = useTexts();
  const words = useWords(schedule);
  const { title } = useEngagement();
  const isWorking = schedule.progress !== null;
  const isPlanned = schedule.entries.length > 0;
  const canEdit = mayWrite && !isWorking;
  const open = canEdit
    ? (entry: Entry) => openDialog(<EntryDialog schedule={schedule} entry={entry} />)
    : undefined;
  const days = schedule.venue.days.map(({ date, start, end }) => `${words.day(date)} ${start}–${end}`);
  return (
    <>
      <Section
        title={t('title')}
        description={days.join(' · ')}
        actions={<Actions schedule={schedule} canEdit={canEdit} />}
      >
        {isWorking && <Working schedule={schedule} canStop={mayWrite} />}
        <OutcomeNotice schedule={schedule} />
        <Cancellations schedule={schedule} />
        {!isPlanned && !isWorking && <Unplanned schedule={schedule} canEdit={canEdit} />}
        {isPlanned && (
          <>
            <Findings schedule={schedule} onOpen={open} />
            <Board
              schedule={schedule}
              onOpen={open}
              onOpenPerson={(person) => openDialog(<SheetDialog schedule={schedule} person={person} />)}
            />
            <Printout schedule={schedule} title={title} />
          </>
        )}
      </Section>
      <PeopleSection schedule={schedule} kind="assessors" canEdit={canEdit} />
      <PeopleSection schedule={schedule} kind="candidates" canEdit={canEdit} />
    </>
  );
}

export function TimetableTab(): ReactNode {
  const t = useTexts();
  const { id: engagementId, level } = useEngagement();
  const mayWrite = atLeast(level, 'write');
  const query = trpc.timetable.get.useQuery(
    { engagementId },
    { refetchInterval: ({ state }) => (typeof state.data?.progress === 'number' ? PROGRESS_MS : RELOAD_MS) },
  );
  return (
    <Loaded query={query}>
      {(timetable) => {
        const { venue, exercises } = timetable;
        if (venue)
          return <ScheduleView schedule={{ ...timetable, engagementId, venue }} mayWrite={mayWrite} />;
        const action = mayWrite && (
          <Button
            onClick={() => openDialog(<VenueDialog engagementId={engagementId} timetable={timetable} />)}
          >
            {t('setUp')}
          </Button>
        );
        return (
          <Paper withBorder radius="md">
            {exercises.length === 0 ? (
              <NoPlan engagementId={engagementId} />
            ) : (
              <Empty
                icon={IconCalendarTime}
                title={t('emptyTitle')}
                description={t('emptyBody')}
                action={action}
              />
            )}
          </Paper>
        );
      }}
    </Loaded>
  );
}
