import { Accordion, Group, Text, Title } from '@mantine/core';
import type { Plan } from '@postern/contract/plan';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { Status } from '../../../kit/status.tsx';
import type { Outputs } from '../../../lib/trpc.ts';
import { Gap, Score } from '../consensus/figures.tsx';
import { Originals } from '../consensus/originals.tsx';
import { useTexts as useConsensusTexts } from '../consensus/texts.ts';
import { useTexts } from './texts.ts';
import classes from './writing.module.css';

export type Result = NonNullable<Outputs['consensus']['get']['result']>;

interface Props {
  plan: Plan;
  result: Result;
  /** The competency whose evidence is showing. */
  openId: string | null;
  onOpen: (competencyId: string | null) => void;
}

function Figures({
  score,
  target,
}: {
  score: Result['competencies'][number]['score'];
  target: number | null;
}) {
  const t = useTexts();
  return (
    <span className={classes.figures}>
      {target !== null && (
        <small>
          {t('target')} <Score value={target} />
        </small>
      )}
      <b>
        <Score value={score} />
      </b>
      <small>{target !== null && typeof score === 'number' && <Gap value={score - target} />}</small>
    </span>
  );
}

export function EvidencePanel({ plan, result, openId, onOpen }: Props): ReactNode {
  const t = useTexts();
  const consensus = useConsensusTexts();
  const titleId = useId();
  const panel = useRef<HTMLElement>(null);
  // Only the panel may scroll: the page has to stay where the writer is.
  useEffect(() => {
    const item = panel.current?.querySelector<HTMLElement>(`[data-competency="${openId}"]`);
    if (item) panel.current?.scrollTo({ top: item.offsetTop - item.clientHeight / 4 });
  }, [openId]);

  return (
    <section ref={panel} className={classes.evidence} aria-labelledby={titleId}>
      <Group justify="space-between" gap="xs" p="sm">
        <Title order={2} id={titleId}>
          {t('evidence')}
        </Title>
        {result.recommendation && <Status tone="info">{consensus(result.recommendation)}</Status>}
      </Group>
      <Accordion
        value={openId}
        onChange={onOpen}
        chevronPosition="left"
        transitionDuration={0}
        classNames={classes}
      >
        {result.competencies.map((row) => {
          const competency = plan.competencies.find(({ id }) => id === row.competencyId);
          return (
            <Accordion.Item
              key={row.competencyId}
              value={row.competencyId}
              data-competency={row.competencyId}
            >
              <Accordion.Control>
                {competency?.name}
                <Figures score={row.score} target={competency?.target ?? null} />
              </Accordion.Control>
              <Accordion.Panel>
                <Originals plan={plan} row={row} />
              </Accordion.Panel>
            </Accordion.Item>
          );
        })}
      </Accordion>
      {result.total !== null && (
        <Text className={classes.total} fw={600}>
          {consensus('total')}
          <Figures score={result.total} target={result.target} />
        </Text>
      )}
    </section>
  );
}
