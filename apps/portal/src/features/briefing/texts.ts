import { defineTexts } from '../../lib/texts.ts';

export const useTexts = defineTexts('briefing', {
  en: {
    timetable: 'Your timetable',
    preparation: 'Preparation: {{exercise}}',
    zone: 'Times are those of {{zone}}.',
    calendar: 'Add to calendar',
    calendarFile: 'timetable.ics',
    print: 'Print',
    attendance: 'Will you attend?',
    message: 'Anything we should know? (optional)',
    yes: 'Yes, I will attend',
    no: 'No, I can’t',
    attends: 'You have told us that you will attend. Thank you.',
    declines: 'You have told us that you cannot attend.',
    change: 'Change my reply',
    consent: 'Your consent',
    consentEffect:
      'Without it, nothing about you is shown to {{company}} here. You can withdraw it on this page at any time.',
    agree: 'I agree',
    refuse: 'I do not agree',
    given: 'You agreed on {{moment}}.',
    withdrawEffect:
      'If you withdraw, {{company}} sees nothing more about you here. What they have already saved cannot be taken back this way.',
    withdraw: 'Withdraw my consent',
    withdrawn: 'Since {{moment}} you have not agreed. Nothing about you is shown to {{company}} here.',
    reworded: 'The wording has just changed. Please read it again.',
  },
  de: {
    timetable: 'Ihr Zeitplan',
    preparation: 'Vorbereitung: {{exercise}}',
    zone: 'Es gilt die Zeit von {{zone}}.',
    calendar: 'In den Kalender',
    calendarFile: 'zeitplan.ics',
    print: 'Drucken',
    attendance: 'Nehmen Sie teil?',
    message: 'Sollten wir etwas wissen? (optional)',
    yes: 'Ja, ich nehme teil',
    no: 'Nein, ich kann nicht',
    attends: 'Sie haben zugesagt. Vielen Dank.',
    declines: 'Sie haben abgesagt.',
    change: 'Antwort ändern',
    consent: 'Ihre Einwilligung',
    consentEffect:
      'Ohne sie wird {{company}} hier nichts über Sie gezeigt. Sie können sie jederzeit auf dieser Seite widerrufen.',
    agree: 'Ich willige ein',
    refuse: 'Ich willige nicht ein',
    given: 'Sie haben am {{moment}} eingewilligt.',
    withdrawEffect:
      'Nach einem Widerruf sieht {{company}} hier nichts mehr über Sie. Was dort schon gespeichert wurde, lässt sich so nicht zurückholen.',
    withdraw: 'Einwilligung widerrufen',
    withdrawn:
      'Seit dem {{moment}} liegt keine Einwilligung vor. {{company}} wird hier nichts über Sie gezeigt.',
    reworded: 'Der Wortlaut wurde eben geändert. Bitte lesen Sie ihn noch einmal.',
  },
});
