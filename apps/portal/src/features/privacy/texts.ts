import { defineTexts } from '../../lib/texts.ts';

export const useTexts = defineTexts('privacy', {
  en: {
    title: 'Privacy',
    intro:
      'This page explains what happens to your data here, as Articles 13 and 14 of the General Data Protection Regulation (GDPR) require.',
    controller: 'Who is responsible',
    unknownController:
      'The firm that sent you your link or your customer number. Open this page from a working link, or after signing in, to see its details.',
    officer: 'Data protection officer',
    data: 'What is stored, and why',
    candidates: 'If you are a candidate',
    candidatesData:
      'Your name, e-mail address and language, which come from you or from the company that asked for the assessment; the assessors’ ratings and notes; and the reports and documents about you. They serve to carry out the assessment and to deliver its results. The legal basis is the preparation or performance of a contract with you (Art. 6(1)(b)), and the company’s legitimate interest in a well-founded decision (Art. 6(1)(f)). Taking part is your choice, but without this data there can be no assessment. People make all ratings: there is no automated decision.',
    replies: 'If you are asked for a reply or for consent',
    repliesData:
      'Your reply on attendance, and for a consent its wording and when you gave or withdrew it. Where you are asked for consent, your results reach the company only on that basis (Art. 6(1)(a)). You can withdraw it at any time on your page, with effect from then on.',
    links: 'If you were sent a link',
    linksData:
      'The name and e-mail address it was sent to, and when it was sent. A log records when your link loaded, showed or downloaded which report or document, and whether a code had been given. It holds no IP address. The firm’s staff can read it, and their own views of results and files are in it too. If you give a code, your browser keeps an entry, “{{confirmationKey}}”, so that you need not give one each time. This serves the legitimate interest in getting confidential documents to the right person (Art. 6(1)(f)).',
    customers: 'If you have a customer account',
    customersData:
      'Your name, e-mail address, a hash of your password, your credits, previews and purchases. They are needed to perform the contract with you (Art. 6(1)(b)). Each sign-in records your IP address, your browser’s identification and a fingerprint computed from your browser’s traits; a failed one records the IP address. This serves the legitimate interest in protecting your account (Art. 6(1)(f)).',
    visitors: 'Whoever visits',
    visitorsData:
      'Your IP address is used to answer your requests and to limit their number (Art. 6(1)(f)). The portal sets no cookies, tracks nothing and loads nothing from third parties. Your browser keeps an entry, “{{key}}”, once you close the notice at the foot of the page.',
    recipients: 'Who sees it',
    recipientsBody:
      'The firm’s staff who have been given access, and the providers that run its server and mail. The company that asked for an assessment sees the results that are released to it, by link or through its customer account.',
    retention: 'How long it is kept',
    retentionDays:
      'Candidates’ data is erased {{days}} days after the engagement is closed, unless it is needed for a legal claim.',
    retentionOpen:
      'Candidates’ data is kept for as long as the assessment and any legal claims from it require.',
    retentionRest:
      'A line of the log of reads is deleted with the data that it is about, and after {{read}} days at the latest. A link is deleted {{link}} days after it expires, the IP address and browser details of a sign-in after {{customerSession}} days, and those of a failed one after {{failedSignIn}} days. A customer account is kept until it is erased; then only its number and the amounts booked remain. Erased data stays in backups until those are replaced, and is not brought back from them.',
    rights: 'Your rights',
    access: 'to learn what is stored about you, and to get a copy (Art. 15)',
    rectification: 'to have it corrected (Art. 16)',
    erasure: 'to have it erased (Art. 17)',
    restriction: 'to have its use restricted (Art. 18)',
    notification: 'to have its recipients told of any of these changes (Art. 19)',
    portability: 'to receive it in a machine-readable format (Art. 20)',
    rightsIntro: 'Write to the firm named above to use your right',
    objection:
      'You may object at any time, on grounds of your particular situation, to any use that rests on a legitimate interest (Art. 21).',
    complaint: 'You may also complain to a supervisory authority (Art. 77).',
    authority: 'Supervisory authority',
  },
  de: {
    title: 'Datenschutz',
    intro:
      'Diese Seite erklärt nach Artikel 13 und 14 der Datenschutz-Grundverordnung (DSGVO), was hier mit Ihren Daten geschieht.',
    controller: 'Wer verantwortlich ist',
    unknownController:
      'Die Firma, von der Sie Ihren Link oder Ihre Kundennummer erhalten haben. Ihre Angaben sehen Sie, wenn Sie diese Seite über einen gültigen Link oder nach der Anmeldung öffnen.',
    officer: 'Datenschutzbeauftragte:r',
    data: 'Was gespeichert wird, und wozu',
    candidates: 'Wenn Sie Kandidat:in sind',
    candidatesData:
      'Ihr Name, Ihre E-Mail-Adresse und Ihre Sprache, die von Ihnen oder vom beauftragenden Unternehmen stammen; die Bewertungen und Notizen der Beobachtenden; die Berichte und Dokumente über Sie. Sie dienen dazu, das Assessment durchzuführen und seine Ergebnisse zuzustellen. Rechtsgrundlage sind die Anbahnung oder Erfüllung eines Vertrags mit Ihnen (Art. 6 Abs. 1 lit. b) und das berechtigte Interesse des Unternehmens an einer fundierten Entscheidung (Art. 6 Abs. 1 lit. f). Die Teilnahme steht Ihnen frei; ohne diese Daten ist aber kein Assessment möglich. Alle Bewertungen stammen von Menschen: Es gibt keine automatisierte Entscheidung.',
    replies: 'Wenn Sie um eine Antwort oder Einwilligung gebeten werden',
    repliesData:
      'Ihre Antwort zur Teilnahme und bei einer Einwilligung deren Wortlaut sowie wann Sie sie erteilt oder widerrufen haben. Werden Sie um Einwilligung gebeten, erhält das Unternehmen Ihre Ergebnisse nur auf dieser Grundlage (Art. 6 Abs. 1 lit. a). Sie können sie jederzeit auf Ihrer Seite mit Wirkung für die Zukunft widerrufen.',
    links: 'Wenn Sie einen Link erhalten haben',
    linksData:
      'Name und E-Mail-Adresse, an die er ging, und wann er versandt wurde. Ein Protokoll hält fest, wann mit Ihrem Link welcher Bericht oder welches Dokument geladen, angesehen oder heruntergeladen wurde und ob ein Code eingegeben war. Es enthält keine IP-Adresse. Die Beschäftigten der Firma können es lesen; auch ihre eigenen Zugriffe auf Ergebnisse und Dateien stehen darin. Wenn Sie einen Code eingeben, speichert Ihr Browser einen Eintrag, „{{confirmationKey}}“, damit Sie das nicht jedes Mal tun müssen. Das dient dem berechtigten Interesse, vertrauliche Dokumente der richtigen Person zuzustellen (Art. 6 Abs. 1 lit. f).',
    customers: 'Wenn Sie ein Kundenkonto haben',
    customersData:
      'Ihr Name, Ihre E-Mail-Adresse, ein Hashwert Ihres Passworts, Ihr Guthaben, Ihre Vorschauen und Käufe. Sie sind nötig, um den Vertrag mit Ihnen zu erfüllen (Art. 6 Abs. 1 lit. b). Bei jeder Anmeldung werden Ihre IP-Adresse, die Kennung Ihres Browsers und ein aus dessen Merkmalen errechneter Fingerabdruck festgehalten, bei einer fehlgeschlagenen die IP-Adresse. Das dient dem berechtigten Interesse, Ihr Konto zu schützen (Art. 6 Abs. 1 lit. f).',
    visitors: 'Bei jedem Besuch',
    visitorsData:
      'Ihre IP-Adresse wird verwendet, um Ihre Anfragen zu beantworten und deren Zahl zu begrenzen (Art. 6 Abs. 1 lit. f). Das Portal setzt keine Cookies, betreibt kein Tracking und lädt nichts von Dritten. Ihr Browser speichert einen Eintrag, „{{key}}“, sobald Sie den Hinweis am Seitenende schließen.',
    recipients: 'Wer die Daten sieht',
    recipientsBody:
      'Die dazu berechtigten Beschäftigten der Firma und die Dienstleister, die deren Server und E-Mail betreiben. Das beauftragende Unternehmen sieht die Ergebnisse, die ihm freigegeben werden, per Link oder über sein Kundenkonto.',
    retention: 'Wie lange sie aufbewahrt werden',
    retentionDays:
      'Daten von Kandidat:innen werden {{days}} Tage nach Abschluss des Auftrags gelöscht, sofern sie nicht für Rechtsansprüche benötigt werden.',
    retentionOpen:
      'Daten von Kandidat:innen werden so lange aufbewahrt, wie das Assessment und etwaige Rechtsansprüche daraus es erfordern.',
    retentionRest:
      'Ein Eintrag im Leseprotokoll wird mit den Daten gelöscht, die er betrifft, spätestens nach {{read}} Tagen. Ein Link wird {{link}} Tage nach seinem Ablauf gelöscht, IP-Adresse und Browserangaben einer Anmeldung nach {{customerSession}} Tagen, die einer fehlgeschlagenen nach {{failedSignIn}} Tagen. Ein Kundenkonto besteht bis zu seiner Löschung; danach bleiben nur seine Nummer und die gebuchten Beträge. In Sicherungen bleiben gelöschte Daten, bis diese ersetzt werden; wiederhergestellt werden sie daraus nicht.',
    rights: 'Ihre Rechte',
    access: 'Auskunft und eine Kopie Ihrer Daten (Art. 15)',
    rectification: 'Berichtigung (Art. 16)',
    erasure: 'Löschung (Art. 17)',
    restriction: 'Einschränkung der Verarbeitung (Art. 18)',
    notification: 'Mitteilung solcher Änderungen an die Empfänger (Art. 19)',
    portability: 'Herausgabe in einem maschinenlesbaren Format (Art. 20)',
    rightsIntro: 'Wenden Sie sich an die oben genannte Firma. Sie haben das Recht auf',
    objection:
      'Jeder Verarbeitung, die auf einem berechtigten Interesse beruht, können Sie aus Gründen Ihrer besonderen Situation jederzeit widersprechen (Art. 21).',
    complaint: 'Sie können sich außerdem bei einer Aufsichtsbehörde beschweren (Art. 77).',
    authority: 'Aufsichtsbehörde',
  },
});
