import { MAX_REPLY_LENGTH } from '@postern/contract/limits';
import { type ReactNode, useState } from 'react';
import { Prose } from '../../components/prose.tsx';
import { Problem } from '../access/problem.tsx';
import type { Briefing } from '../letter/contents.ts';
import { type Answers, useAnswer } from './answers.ts';
import { useTexts } from './texts.ts';

interface Props {
  attendance: Briefing['attendance'];
  answers: Answers | undefined;
}

export function Attendance({ attendance, answers }: Props): ReactNode {
  const t = useTexts();
  const [isChanging, setChanging] = useState(false);
  const [message, setMessage] = useState(attendance?.message ?? '');
  const reply = useAnswer((attends: boolean) => answers?.reply({ attends, message }));
  const send = (attends: boolean): void => reply.mutate(attends, { onSuccess: () => setChanging(false) });
  const disabled = !answers || reply.isPending;
  const shown = isChanging ? null : attendance;
  return (
    <section className="attendance">
      <h2>{t('attendance')}</h2>
      <div role="status">{shown && <p>{t(shown.attends ? 'attends' : 'declines')}</p>}</div>
      {shown ? (
        <>
          {shown.message && (
            <blockquote className="wording">
              <Prose text={shown.message} />
            </blockquote>
          )}
          <button type="button" className="button" disabled={disabled} onClick={() => setChanging(true)}>
            {t('change')}
          </button>
        </>
      ) : (
        <>
          <label className="field">
            {t('message')}
            <textarea
              rows={2}
              maxLength={MAX_REPLY_LENGTH}
              value={message}
              onChange={(event) => setMessage(event.target.value)}
            />
          </label>
          <div className="buttons">
            <button type="button" className="button primary" disabled={disabled} onClick={() => send(true)}>
              {t('yes')}
            </button>
            <button type="button" className="button" disabled={disabled} onClick={() => send(false)}>
              {t('no')}
            </button>
          </div>
          <Problem error={reply.error} />
        </>
      )}
    </section>
  );
}
