import type { planFailures } from '@postern/contract/plan';
import type { planTemplateFailures } from '@postern/contract/plan-templates';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof planFailures & typeof planTemplateFailures> = {
  no_plan: { de: 'Der Auftrag hat noch keinen Plan.' },
  plan_exists: { de: 'Dieser Auftrag hat schon einen Plan.' },
  plan_changed: { de: 'Jemand hat den Plan inzwischen geändert.' },
  plan_part_rated: {
    en: '“{{competency}}” already has ratings that this change would remove. Keep it and the exercises it was rated in.',
    de: 'Zu „{{competency}}“ gibt es schon Bewertungen, die dabei verloren gingen. Behalten Sie die Kompetenz und die bewerteten Übungen.',
  },
  scale_in_use: {
    de: 'Es wurden schon Werte vergeben, daher lassen sich Stufen umformulieren, aber nicht hinzufügen, entfernen oder verschieben.',
  },
  plan_reopens_results: { de: 'Eine neue Kompetenz macht abgestimmte Ergebnisse unvollständig.' },
  half_points_in_use: {
    de: 'Es wurden schon halbe Punkte vergeben, daher lassen sie sich nicht abschalten.',
  },
  template_exists: { de: 'Eine Vorlage dieses Namens gibt es schon.' },
  too_many_templates: { de: 'Der Arbeitsbereich hat die Höchstzahl an Vorlagen. Löschen Sie zuerst eine.' },
  off_scale: { de: 'Dieser Wert liegt nicht auf der Skala.' },
};
