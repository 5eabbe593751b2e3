/** In both languages, because it is sent before anything is known about the reader. */
export function maintenancePage(forStaff: boolean): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Back shortly · Gleich wieder da</title>
<style>
  body { margin: 0; background: #faf8f4; color: #23211d; font: 1.125rem/1.55 Georgia, serif }
  main { max-width: 32rem; margin: 14vh auto; padding: 0 1.5rem }
  h1, h2 { font-size: 1.6rem; font-weight: 500; margin: 2.5rem 0 .5rem }
  a { color: inherit; font-size: .95rem }
</style>
<main>
  <h1>Back shortly</h1>
  <p>We are doing some maintenance. Your link stays valid: please try it again in a few minutes.</p>
  <h2 lang="de">Gleich wieder da</h2>
  <p lang="de">Wir führen Wartungsarbeiten durch. Ihr Link bleibt gültig: Bitte versuchen Sie es in einigen Minuten erneut.</p>
  ${forStaff ? '<p><a href="/admin/maintenance">End maintenance · <span lang="de">Wartung beenden</span></a></p>' : ''}
</main>
</html>`;
}
