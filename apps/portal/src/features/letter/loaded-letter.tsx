import type { UseQueryResult } from '@tanstack/react-query';
import { lazy, type ReactNode, useState } from 'react';
import { FailurePage } from '../../components/failure-page.tsx';
import { LoadingPage } from '../../components/loading-page.tsx';
import { endsAccess, failureOf } from '../../lib/failure.ts';
import type { Answers } from '../briefing/answers.ts';
import { type FileSource, OnFileGone } from '../reader/use-file.ts';
import type { Contents } from './contents.ts';
import { Letter } from './letter.tsx';
import { useTexts } from './texts.ts';

const Desk = lazy(() => import('../briefing/desk.tsx'));

interface Props {
  letter: UseQueryResult<Contents, unknown>;
  files: FileSource;
  /** Left out for staff, who only look. */
  answers?: Answers;
  /** Given in a browser that was confirmed with a code. */
  onForget?: (() => void) | undefined;
}

/** The letter once all of it is there. A passing failure leaves it on screen; a revoked link takes it away. */
export function LoadedLetter({ letter, files, answers, onForget }: Props): ReactNode {
  const t = useTexts();
  const [wasOutdated, setOutdated] = useState(false);
  async function catchUp(): Promise<void> {
    setOutdated((await letter.refetch()).isSuccess);
  }

  const failure = letter.error ? failureOf(letter.error) : undefined;
  if (!letter.data || (failure && endsAccess(failure)))
    return failure ? (
      <FailurePage failure={failure} onRetry={() => void letter.refetch()} />
    ) : (
      <LoadingPage />
    );
  const { report, notes, desk } = letter.data;
  const { timeZone } = report.sender;
  return (
    <OnFileGone value={catchUp}>
      {wasOutdated && (
        <div role="alert" className="banner">
          {t('caughtUp')}
        </div>
      )}
      <Letter
        report={report}
        notes={notes}
        files={files}
        isBriefing={desk.briefing !== null}
        onForget={onForget}
        desk={
          (desk.briefing ?? desk.consent) && (
            <Desk
              {...desk}
              timeZone={timeZone}
              company={report.engagement.companyName}
              files={files}
              answers={answers}
            />
          )
        }
      />
    </OnFileGone>
  );
}
