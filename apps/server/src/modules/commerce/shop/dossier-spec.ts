import { legendOf } from '@postern/contract/report-outline';
import { overviewOf } from '@postern/contract/report-scores';
import type { ReportSnapshot } from '@postern/contract/reports';
import type { DossierModule } from '@postern/contract/shop';
import { individualSections, noteSections } from '../../../platform/pdf/report-spec.ts';
import type { PdfLook, PdfSection, PdfSpec } from '../../../platform/pdf/spec.ts';
import type { Dossier } from './dossier.ts';
import type { ShopTexts } from './texts.ts';
import { TEXTS } from './texts.ts';

function dayFormat({ language }: Dossier): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(TEXTS[language].locale, { dateStyle: 'medium', timeZone: 'UTC' });
}

function periodOf(dossier: Dossier): string {
  const period = dayFormat(dossier).formatRange(new Date(dossier.from), new Date(dossier.to));
  return period.replace(/\s/g, ' ');
}

function modulesOf({ language, modules }: Dossier): string {
  return modules.map((module) => TEXTS[language][module]).join(', ');
}

export function titleOf(dossier: Dossier): string {
  return `${TEXTS[dossier.language].dossier} ${periodOf(dossier)} (${modulesOf(dossier)})`;
}

function table(labels: string[], firstShare: number, rows: string[][]): PdfSection {
  const rest = (1 - firstShare) / (labels.length - 1);
  return {
    kind: 'table',
    columns: labels.map((label, index) => ({ label, share: index ? rest : firstShare })),
    rows,
  };
}

function overviewTable({ competencies, candidates }: ReportSnapshot, texts: ShopTexts): PdfSection {
  const rows = competencies.map(({ name }, index) => {
    const scores = candidates.flatMap(({ results }) => results[index]?.score ?? []);
    const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
    const figures = [mean, Math.min(...scores), Math.max(...scores)].map((figure) =>
      scores.length > 0 ? figure.toLocaleString(texts.locale, { maximumFractionDigits: 2 }) : '–',
    );
    return [name, ...figures, `${scores.length} / ${candidates.length}`];
  });
  return table([texts.competency, texts.mean, texts.lowest, texts.highest, texts.observed], 0.4, rows);
}

function moduleSections(module: DossierModule, report: ReportSnapshot, texts: ShopTexts): PdfSection[] {
  if (module === 'individual') return individualSections(report, report.engagementTitle);
  const body =
    module === 'overview'
      ? [overviewTable(report, texts)]
      : [overviewOf(report), ...noteSections(report, report.notes)];
  return [{ kind: 'heading', text: texts[module] }, ...body];
}

/** An engagement starts a page, unless the present one has only a few lines. */
const ROOM_FOR_ENGAGEMENT = 0.72;

/** The first page, which the preview shows, has no results: it is the cover, or the first engagement starts another. */
export function dossierSpec(dossier: Dossier, look: PdfLook, isShortened: boolean): PdfSpec {
  const { language, senderName, modules } = dossier;
  const texts = TEXTS[language];
  const reports = dossier.reports.filter(({ snapshot }) => snapshot.candidates.length > 0);
  const contents = reports.map(({ releasedOn, snapshot }) => [
    snapshot.engagementTitle,
    dayFormat(dossier).format(new Date(releasedOn)),
    String(snapshot.candidates.length),
  ]);
  const opening: PdfSection[] = [
    ...(isShortened ? [{ kind: 'text', text: texts.shortened } as const] : []),
    { kind: 'heading', text: texts.contents },
    table([texts.engagement, texts.released, texts.candidates], 0.56, contents),
  ];
  const chapters = reports.flatMap(({ snapshot }, at): PdfSection[] => {
    const { companyName, engagementTitle } = snapshot;
    const parts = modules.map((module) => moduleSections(module, { ...snapshot, language }, texts));
    // The legend goes before the individual reports, which are chapters of their own.
    const legendAt = modules.includes('individual') ? parts.length - 1 : parts.length;
    parts.splice(legendAt, 0, legendOf({ ...snapshot, language }));
    const startsPage = at === 0 && look.cover === 'none';
    return [
      {
        kind: 'chapter',
        eyebrow: companyName,
        title: engagementTitle,
        room: ROOM_FOR_ENGAGEMENT,
        startsPage,
      },
      ...parts.flat(),
    ];
  });
  return {
    title: `${texts.dossier} ${periodOf(dossier)}`,
    language,
    senderName,
    look,
    front: {
      eyebrow: texts.dossier,
      title: texts.results,
      facts: [
        [texts.period, periodOf(dossier)],
        [texts.modules, modulesOf(dossier)],
      ],
    },
    sections: [...opening, ...chapters],
  };
}
