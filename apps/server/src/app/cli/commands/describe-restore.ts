import { describeChoice } from '../../../platform/backups/history/choose-history.ts';
import type { Hit } from '../../../platform/backups/journal/replay-journal.ts';
import type { RestorePlan } from '../../../platform/backups/plan-restore.ts';
import type { Restored } from '../../../platform/backups/restore-backup.ts';

type Headings = Record<Hit['outcome'], string>;

const BEFORE: Headings = {
  repeated: 'These later changes will be repeated:',
  held: 'These will not be, because of a legal hold:',
  exempted: 'These will not be, as you asked:',
};

const AFTER: Headings = {
  repeated: 'These later changes were repeated:',
  held: 'These were not, because of a legal hold. If they are to go, lift it and delete or erase them again:',
  exempted: 'These were not, as you asked:',
};

function listHits(hits: Hit[], headings: Headings, hintFor: (hit: Hit) => string = () => ''): string[] {
  return Object.entries(headings).flatMap(([outcome, heading]) => {
    const lines = hits
      .filter((hit) => hit.outcome === outcome)
      // A name must not steer the terminal.
      .map((hit) => `  ${hit.at}  ${hit.sentence.replace(/\p{Cc}/gu, ' ')}${hintFor(hit)}`);
    return lines.length > 0 ? [heading, ...lines] : [];
  });
}

export function describePlan({ backup, chosen }: RestorePlan): string {
  const origin = backup.history ? `, made of ${backup.history.place.address}` : '';
  return `The backup is as of ${backup.createdAt}${origin}.\nIt will follow the history ${describeChoice(chosen)}`;
}

export function describeRehearsal({ hits, ...plan }: RestorePlan & { hits: Hit[] }): string[] {
  const hintFor = ({ outcome, isPlainDeletion, targetId }: Hit): string =>
    outcome === 'repeated' && isPlainDeletion ? ` If that was a mistake: --keep ${targetId}` : '';
  return [
    describePlan(plan),
    ...listHits(hits, BEFORE, hintFor),
    'This replaces all data with the backup, and signs everyone out. Add --yes to go on.',
  ];
}

export function describeOutcome({
  rows,
  createdAt,
  keptAside,
  replayed,
  hits,
  withoutPassword,
}: Restored): string[] {
  return [
    `Restored ${rows} rows, as of ${createdAt}. Everyone is signed out.`,
    ...Object.entries(replayed).map(([action, count]) => `Repeated from the journal: ${action} (${count})`),
    ...listHits(hits, AFTER),
    ...withoutPassword.map((email) => `Needs "postern admin reset-password": ${email}`),
    ...(keptAside ? [`The state before is in ${keptAside}`] : []),
  ];
}
