import { defineTexts } from '../../../lib/i18n.ts';

/** What is wrong with a timetable, or why there is none. */
export const useProblemTexts = defineTexts('timetableProblems', {
  en: {
    two_places: '{{person}} is in two places at once.',
    room_taken: '{{room}} is taken.',
    room_gone: 'Its room has been removed.',
    room_small: '{{room}} does not fit a group.',
    outside_hours: 'It lies in a break or outside the hours, counting its preparation.',
    away: '{{person}} is away.',
    knows: '{{person}} knows {{candidate}}.',
    repeated: '{{person}} has this exercise twice.',
    assessor_count: 'Assessors: {{has}}, where the plan asks for {{needs}}.',
    too_many: 'It has more candidates than the plan allows.',
    clashing_one: '{{count}} sitting has a clash',
    clashing_other: '{{count}} sittings have clashes',
    missing: 'Not in the timetable yet',
    lacking: 'This does not fit. It needs {{remedies}}.',
    hopeless:
      'This does not fit, and more rooms, assessors or time alone would not help. Look at absences and pinned sittings, or add several of these.',
    or: ', or ',
    nthRoom: 'a {{nth}} room',
    nths: 'second third fourth fifth sixth seventh eighth ninth tenth',
    rooms_one: 'one more room',
    rooms_other: '{{count}} more rooms',
    group_room_one: 'one more room that fits a group',
    group_room_other: '{{count}} more rooms that fit a group',
    assessors_one: 'one more assessor',
    assessors_other: '{{count}} more assessors',
    minutes: '{{count}} more minutes at the end of the last day',
    days_one: 'one more day',
    days_other: '{{count}} more days',
    unobservable_one:
      '{{exercise}} for {{candidates}} needs one more assessor who is there and does not know them.',
    unobservable_other:
      '{{exercise}} for {{candidates}} needs {{count}} more assessors who are there and do not know them.',
    too_long:
      '{{exercise}} takes {{minutes}} minutes with its preparation, which is longer than any stretch between breaks.',
    outdated: 'Something was changed while the timetable was being worked out. Ask again.',
    failed: 'The timetable could not be worked out. Ask again, or plan fewer candidates at once.',
    unchanged: 'The sittings are as they were.',
  },
  de: {
    two_places: '{{person}} ist an zwei Orten zugleich.',
    room_taken: '{{room}} ist belegt.',
    room_gone: 'Der Raum wurde entfernt.',
    room_small: '{{room}} ist nicht für Gruppen geeignet.',
    outside_hours: 'Er liegt samt Vorbereitung in einer Pause oder außerhalb der Zeiten.',
    away: '{{person}} ist abwesend.',
    knows: '{{person}} kennt {{candidate}}.',
    repeated: '{{person}} hat diese Übung zweimal.',
    assessor_count: 'Beobachtende: {{has}}, der Plan verlangt {{needs}}.',
    too_many: 'Er hat mehr Kandidat:innen, als der Plan erlaubt.',
    clashing_one: '{{count}} Termin hat einen Konflikt',
    clashing_other: '{{count}} Termine haben Konflikte',
    missing: 'Noch nicht im Zeitplan',
    lacking: 'Das geht nicht auf. Es braucht {{remedies}}.',
    hopeless:
      'Das geht nicht auf, und mehr Räume, Beobachtende oder Zeit allein helfen nicht. Prüfen Sie Abwesenheiten und fixierte Termine, oder ergänzen Sie mehreres davon.',
    or: ' oder ',
    nthRoom: 'einen {{nth}} Raum',
    nths: 'zweiten dritten vierten fünften sechsten siebten achten neunten zehnten',
    rooms_one: 'einen weiteren Raum',
    rooms_other: '{{count}} weitere Räume',
    group_room_one: 'einen weiteren Raum für Gruppen',
    group_room_other: '{{count}} weitere Räume für Gruppen',
    assessors_one: 'eine:n weitere:n Beobachter:in',
    assessors_other: '{{count}} weitere Beobachtende',
    minutes: '{{count}} Minuten mehr am Ende des letzten Tages',
    days_one: 'einen weiteren Tag',
    days_other: '{{count}} weitere Tage',
    unobservable_one:
      'Für {{exercise}} mit {{candidates}} fehlt ein:e Beobachter:in, anwesend und ohne Bekanntschaft.',
    unobservable_other:
      'Für {{exercise}} mit {{candidates}} fehlen {{count}} Beobachtende, anwesend und ohne Bekanntschaft.',
    too_long:
      '{{exercise}} dauert mit Vorbereitung {{minutes}} Minuten und damit länger als jeder Abschnitt zwischen Pausen.',
    outdated: 'Während der Berechnung wurde etwas geändert. Fordern Sie den Zeitplan erneut an.',
    failed:
      'Der Zeitplan ließ sich nicht berechnen. Versuchen Sie es erneut, oder planen Sie weniger Personen auf einmal.',
    unchanged: 'Die Termine sind unverändert.',
  },
});
