import { randomUUID } from 'node:crypto';
import type { Language } from '@postern/contract/common';
import type { Recommendation } from '@postern/contract/consensus';
import type { Plan } from '@postern/contract/plan';
import { DateTime } from 'luxon';
import {
  assignMadeUp,
  fillTimetable,
  type MadeUpAssessor,
  rateMadeUp,
  saveConsensus,
  savePlan,
  withLockedPlan,
} from '../../modules/assessment/index.ts';
import { createMadeUpUser } from '../../modules/identity/index.ts';
import type { InstallationScope, Scope } from '../../platform/db/scope.ts';
import { SAMPLE_ASSESSMENT_TEXTS } from './sample-assessment-texts.ts';
import { samplePlan } from './sample-plan.ts';

interface SampleCentre {
  workspaceId: string;
  engagementId: string;
  candidateIds: string[];
  language: Language;
  timeZone: string;
}

const COLLEAGUES = [
  { name: 'Ines Vogel', email: 'ines.vogel@example.com' },
  { name: 'Omar Lind', email: 'omar.lind@example.com' },
  { name: 'Ruth Adeyemi', email: 'ruth.adeyemi@example.com' },
];

// By place in the panel, which the user heads: one colleague is mild, and one strict.
const LENIENCY = [0, 0.5, -0.5, 0];
const SCATTER = [0, 0.5, 0, -0.5, 0, 0, 1, 0, -0.5, 0.5, -1];

// By candidate and competency.
const ABILITIES = [
  [4.5, 4, 4, 3.5, 4, 4, 3.5],
  [2.5, 4, 4, 4.5, 3.5, 3, 3],
  [3.5, 3.5, 3, 3, 4.5, 2.5, 4.5],
  [4.5, 2, 2.5, 3, 2.5, 3.5, 2.5],
  [3.5, 4, 4.5, 4, 4, 4, 3],
  [3, 3.5, 3.5, 2.5, 3, 4, 3.5],
  [4, 3, 3, 3.5, 3.5, 3, 4],
  [3, 4, 3.5, 3, 4, 3.5, 3],
];
const AGREED: Recommendation[] = [
  'recommended',
  'with_reservations',
  'with_reservations',
  'not_recommended',
  'recommended',
];

async function createPanel(
  installation: InstallationScope,
  userId: string,
  language: Language,
): Promise<MadeUpAssessor[]> {
  const { email } = await installation.db.user.findUniqueOrThrow({ where: { id: userId } });
  const panel = [{ userId, email: email ?? '', isModerator: true }];
  for (const colleague of COLLEAGUES.filter((one) => one.email !== email)) {
    const name = `${colleague.name} ${SAMPLE_ASSESSMENT_TEXTS[language].madeUp}`;
    panel.push({
      userId: await createMadeUpUser(installation, name),
      email: colleague.email,
      isModerator: false,
    });
  }
  return panel;
}

/** Yesterday and today. */
function planDays(scope: Scope, { engagementId, language, timeZone }: SampleCentre): Promise<unknown> {
  const { rooms, preparationRoom } = SAMPLE_ASSESSMENT_TEXTS[language];
  const hours = { start: '08:30', end: '17:30', breaks: [{ start: '12:30', end: '13:15' }] };
  return fillTimetable(scope, {
    engagementId,
    days: [1, 0].map((days) => ({
      ...hours,
      date: DateTime.now().setZone(timeZone).minus({ days }).toISODate() ?? '',
    })),
    rooms: rooms.map((name) => ({ id: randomUUID(), name, fitsGroup: true })),
    preparationRoom,
    changeoverMinutes: 10,
  });
}

/** The user's own ratings of the last candidate are left for them to give. */
function rate(scope: Scope, centre: SampleCentre, plan: Plan, panel: MadeUpAssessor[]): Promise<void> {
  const { candidateIds, language } = centre;
  return rateMadeUp(scope, { ...centre, plan }, (userId, candidateId, cell) => {
    const [assessor, candidate] = [
      panel.findIndex((one) => one.userId === userId),
      candidateIds.indexOf(candidateId),
    ];
    if (assessor === 0 && candidateId === candidateIds.at(-1)) return undefined;
    const competency = plan.competencies.findIndex(({ id }) => id === cell.competencyId);
    const scatter =
      SCATTER[(plan.cells.indexOf(cell) * (assessor + 2) + candidate * 3 + assessor) % SCATTER.length] ?? 0;
    const seen = (ABILITIES[candidate]?.[competency] ?? 3) + (LENIENCY[assessor] ?? 0) + scatter;
    const score = Math.min(5, Math.max(1, seen));
    const shown =
      plan.competencies[competency]?.indicators.slice(0, Math.max(0, Math.floor(score) - 2)) ?? [];
    const evidence = SAMPLE_ASSESSMENT_TEXTS[language].evidence[Math.sign(Math.floor(score) - 3) + 1] ?? '';
    return { score, evidence, indicatorIds: shown.map(({ id }) => id) };
  });
}

/** A two-day centre in the middle of its wash-up, which the user who asked for it moderates. */
export async function assessSample(
  installation: InstallationScope,
  userId: string,
  centre: SampleCentre,
): Promise<void> {
  const { engagementId, candidateIds, language } = centre;
  const scope = installation.within(centre.workspaceId);
  const panel = await createPanel(installation, userId, language);
  const endsAt = DateTime.now().setZone(centre.timeZone).plus({ years: 1 }).startOf('day').toJSDate();
  await savePlan(scope, { engagementId, version: 0, ...samplePlan(language) });
  await assignMadeUp(scope, { engagementId, invitedById: userId, endsAt }, panel);
  await planDays(scope, centre);

  await withLockedPlan(scope, engagementId, async (scope, plan) => {
    await rate(scope, centre, plan, panel);
    for (const [index, candidateId] of candidateIds.slice(0, AGREED.length).entries()) {
      const [summary = '', companySummary] = SAMPLE_ASSESSMENT_TEXTS[language].summaries[index] ?? [];
      const scores = plan.competencies.map(({ id }, at) => ({
        competencyId: id,
        score: ABILITIES[index]?.[at] ?? null,
        comment: '',
      }));
      const verdict = { summary, companySummary, recommendation: AGREED[index] };
      await saveConsensus(scope, { candidateId, version: 0, scores, agree: true, ...verdict });
    }
  });
}
