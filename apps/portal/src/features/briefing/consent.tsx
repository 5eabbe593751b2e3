import type { ReactNode } from 'react';
import { Prose } from '../../components/prose.tsx';
import { errorData } from '../../lib/failure.ts';
import { useFormat } from '../../lib/format.ts';
import { Problem } from '../access/problem.tsx';
import type { Contents } from '../letter/contents.ts';
import { type Answers, useAnswer } from './answers.ts';
import { useTexts } from './texts.ts';

interface Props {
  consent: NonNullable<Contents['desk']['consent']>;
  company: string;
  timeZone: string;
  answers: Answers | undefined;
}

/** Agreeing and refusing look alike, and withdrawing takes one press as agreeing does. */
export function Consent({ consent: { wording, latest }, company, timeZone, answers }: Props): ReactNode {
  const t = useTexts();
  const { day, time } = useFormat();
  const answer = useAnswer((agrees: boolean) =>
    agrees ? answers?.giveConsent(wording) : answers?.withdrawConsent(),
  );
  const disabled = !answers || answer.isPending;
  const moment = latest ? `${day(latest.at, timeZone)}, ${time(latest.at, timeZone)}` : '';
  return (
    <section className="consent">
      <h2>{t('consent')}</h2>
      <blockquote className="wording">
        <Prose text={wording} />
      </blockquote>
      <div role="status">
        {latest && <p>{t(latest.isGiven ? 'given' : 'withdrawn', { moment, company })}</p>}
      </div>
      {latest?.isGiven !== false && (
        <p className="quiet">{t(latest ? 'withdrawEffect' : 'consentEffect', { company })}</p>
      )}
      <div className="buttons">
        {!latest?.isGiven && (
          <button type="button" className="button" disabled={disabled} onClick={() => answer.mutate(true)}>
            {t('agree')}
          </button>
        )}
        {latest?.isGiven !== false && (
          <button type="button" className="button" disabled={disabled} onClick={() => answer.mutate(false)}>
            {t(latest ? 'withdraw' : 'refuse')}
          </button>
        )}
      </div>
      {errorData(answer.error)?.reason === 'consent_reworded' ? (
        <p role="alert" className="problem">
          {t('reworded')}
        </p>
      ) : (
        <Problem error={answer.variables === latest?.isGiven ? null : answer.error} />
      )}
    </section>
  );
}
