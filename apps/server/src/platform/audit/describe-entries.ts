import type { DescribedAuditEntry } from '@postern/contract/audit';
import type { Language } from '@postern/contract/common';
import type { AuditEntry } from '../../generated/prisma/client.ts';
import type { AuditLog } from './audit-log.ts';
import { findNames } from './names.ts';
import { creditsOf, predicateOf, WORDS } from './sentences.ts';

function detailsOf(entry: AuditEntry): Record<string, unknown> {
  return entry.details as Record<string, unknown>;
}

function idsIn(entry: AuditEntry): string[] {
  const values = [entry.actorId, entry.targetId, ...Object.values(detailsOf(entry))];
  return values.filter((value) => typeof value === 'string');
}

/** Rows hold only ids. Names are looked up now, so an erased person's name is gone from the past too. */
export async function describeEntries(
  log: AuditLog,
  entries: AuditEntry[],
  language: Language,
): Promise<DescribedAuditEntry[]> {
  const names = await findNames(log, [...new Set(entries.flatMap(idsIn))]);
  const nameOf = (id: string): string => names.get(id)?.name ?? `#${id.slice(-6)}`;

  return entries.map((entry) => {
    const details = detailsOf(entry);
    const actorName = entry.actorId === null ? 'Postern' : nameOf(entry.actorId);
    const targetName = nameOf(entry.targetId);
    const placeId = details.candidateId ?? details.engagementId;
    const target = names.get(entry.targetId);
    const subject = !target && placeId ? nameOf(String(placeId)) : (target?.subject ?? targetName);
    const known: Record<string, string> = {
      target: targetName,
      subject,
      credits: creditsOf(Math.abs(Number(details.amount)), language),
    };
    const predicate = predicateOf(log.scope.features, entry.action, language, (key) => {
      const detail = String(details[key] ?? '?');
      return (
        known[key] ?? (/(Id|^uid)$/.test(key) ? nameOf(detail) : (WORDS.get(detail)?.[language] ?? detail))
      );
    });
    return { ...entry, details, actorName, targetName, sentence: `${actorName} ${predicate}.` };
  });
}
