import { defineTexts } from '../../../lib/i18n.ts';

export const useTexts = defineTexts('sso', {
  en: {
    signIn: 'Use single sign-on',
    signInWith: 'Continue with {{name}}',
    signingIn: 'Signing you in…',
    closeWindow: 'You can close this window',
    close: 'Close this window',
    windowBlocked: 'Your browser has blocked the sign-in window. Allow pop-ups for this site.',
    failedTitle: 'You could not be signed in',
    backToSignIn: 'Back to sign-in',
    backToInvitation: 'Back to the invitation',
    requiredButOff: 'Single sign-on is required, but no provider is set up on this server.',
    provider: 'Provider',
    providerLead: 'Members and invited people can sign in through it. It gives nobody a level.',
    offLead:
      'None is set up. Register Postern with Entra ID, Google, Keycloak or another OpenID Connect provider, set OIDC_ISSUER, OIDC_CLIENT_ID and OIDC_CLIENT_SECRET on the server, and restart it.',
    issuer: 'Issuer:',
    redirectUri: 'Redirect URI to register:',
    required: 'Domains that require it',
    requiredLead:
      'People with an address there get in no other way. Everybody else, such as outside assessors, signs in as before.',
    noDomains: 'No domain requires single sign-on.',
    addDomain: 'Add domain',
    requireTitle: 'Require single sign-on',
    requireBody:
      'Passwords, passkeys, resets and Firebase stop working for these addresses, and whoever came in that way is signed out. If the provider fails, “postern sso optional” on the server lets them back in.',
    require: 'Require',
    domain: 'Domain',
    domainHint: 'What follows the @. Add each subdomain by itself.',
    linked: 'Users who have used single sign-on: {{linked}} of {{users}}',
    stop: 'Stop requiring',
    stopTitle: 'Stop requiring single sign-on for {{domain}}?',
    stopBody: 'Their passwords and passkeys work again, also for people whom the provider no longer admits.',
  },
  de: {
    signIn: 'Single Sign-on verwenden',
    signInWith: 'Weiter mit {{name}}',
    signingIn: 'Sie werden angemeldet …',
    closeWindow: 'Sie können dieses Fenster schließen',
    close: 'Fenster schließen',
    windowBlocked: 'Ihr Browser hat das Anmeldefenster blockiert. Erlauben Sie Pop-ups für diese Website.',
    failedTitle: 'Die Anmeldung ist nicht gelungen',
    backToSignIn: 'Zurück zur Anmeldung',
    backToInvitation: 'Zurück zur Einladung',
    requiredButOff:
      'Single Sign-on ist vorgeschrieben, aber auf diesem Server ist kein Anmeldedienst eingerichtet.',
    provider: 'Anmeldedienst',
    providerLead:
      'Mitglieder und Eingeladene können sich darüber anmelden. Eine Stufe erhält dadurch niemand.',
    offLead:
      'Es ist keiner eingerichtet. Registrieren Sie Postern bei Entra ID, Google, Keycloak oder einem anderen OpenID-Connect-Dienst, setzen Sie OIDC_ISSUER, OIDC_CLIENT_ID und OIDC_CLIENT_SECRET auf dem Server, und starten Sie ihn neu.',
    issuer: 'Aussteller:',
    redirectUri: 'Einzutragende Umleitungs-URI:',
    required: 'Domains mit Pflicht',
    requiredLead:
      'Wer dort eine Adresse hat, kommt auf keinem anderen Weg herein. Alle anderen, etwa externe Beobachter:innen, melden sich an wie bisher.',
    noDomains: 'Für keine Domain ist Single Sign-on vorgeschrieben.',
    addDomain: 'Domain hinzufügen',
    requireTitle: 'Single Sign-on vorschreiben',
    requireBody:
      'Passwörter, Passkeys, Zurücksetzen und Firebase gelten für diese Adressen nicht mehr, und wer so hereinkam, wird abgemeldet. Fällt der Anmeldedienst aus, hebt „postern sso optional“ auf dem Server die Pflicht auf.',
    require: 'Vorschreiben',
    domain: 'Domain',
    domainHint: 'Was nach dem @ steht. Fügen Sie Subdomains einzeln hinzu.',
    linked: 'Benutzer, die Single Sign-on verwendet haben: {{linked}} von {{users}}',
    stop: 'Pflicht aufheben',
    stopTitle: 'Pflicht für {{domain}} aufheben?',
    stopBody:
      'Passwörter und Passkeys gelten wieder, auch für Personen, die der Anmeldedienst nicht mehr zulässt.',
  },
});
