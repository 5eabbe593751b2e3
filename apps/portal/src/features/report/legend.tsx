import './report.css';
import type { ReportSnapshot } from '@postern/contract/reports';
import type { ReactNode } from 'react';
import { useTexts } from './texts.ts';

function Terms({ title, terms }: { title: string; terms: ReportSnapshot['competencies'] }): ReactNode {
  if (terms.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <dl className="legend">
        {terms.map(({ name, description }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{description}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Legend({ report }: { report: ReportSnapshot }): ReactNode {
  const t = useTexts();
  const levels = report.scale.map(({ value, label, description }) => ({
    name: `${value}\u2002${label}`,
    description,
  }));
  return (
    <>
      <Terms title={t('scale')} terms={levels.reverse()} />
      <Terms title={t('competencies')} terms={report.competencies.filter(({ description }) => description)} />
    </>
  );
}
