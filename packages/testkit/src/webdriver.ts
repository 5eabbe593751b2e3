import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder, By, until, type WebDriver, type WebElement } from 'selenium-webdriver';
import { expect, onTestFinished, vi } from 'vitest';
import { type Daemon, freePort, startDaemon } from './daemon.ts';
import { type Program, requireProgram } from './programs.ts';

/** The browsers that Playwright drives only in builds of its own, and the programs that each needs. */
export const OTHER_BROWSERS = {
  firefox: ['firefox', 'geckodriver'],
  webkit: ['webkit', 'xvfb'],
} satisfies Record<string, Program[]>;

export interface DrivenBrowser {
  driver: WebDriver;
  /** Waits until something matches. */
  find(xpath: string): Promise<WebElement>;
  /** Waits for the one download that the test has started. */
  savedFile(): Promise<{ name: string; bytes: Buffer }>;
}

const PATIENCE_MS = 60_000;

// Whatever a browser asks of the outside goes to a loopback port where nothing listens.
const NO_NETWORK = {
  proxyType: 'manual',
  httpProxy: '127.0.0.1:9',
  sslProxy: '127.0.0.1:9',
  noProxy: ['127.0.0.1'],
};

interface Session {
  port: number;
  capabilities: object;
  daemons: Daemon[];
}

async function startFirefox(home: string, downloads: string): Promise<Session> {
  const [port, websocketPort] = [await freePort(), await freePort()];
  const args = ['--host', '127.0.0.1', '--port', `${port}`, '--websocket-port', `${websocketPort}`];
  const geckodriver = await startDaemon(requireProgram('geckodriver'), args, {
    env: { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8' },
    ready: /Listening on/,
  });
  const prefs = {
    'browser.download.folderList': 2,
    'browser.download.dir': downloads,
    'pdfjs.disabled': true,
    'network.dns.disabled': true,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
  };
  const options = { binary: requireProgram('firefox'), args: ['-headless'], prefs };
  const capabilities = { browserName: 'firefox', 'moz:firefoxOptions': options };
  return { port, capabilities, daemons: [geckodriver] };
}

async function startWebKit(home: string, downloads: string): Promise<Session> {
  const screen = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x900x24'];
  const xvfb = await startDaemon(requireProgram('xvfb'), screen, { ready: /^\d+$/m });
  const DISPLAY = `:${/^\d+$/m.exec(xvfb.output())?.[0]}`;
  writeFileSync(join(home, 'user-dirs.dirs'), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_CONFIG_HOME: home,
    LANG: 'C.UTF-8',
    DISPLAY,
    NO_AT_BRIDGE: '1',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const port = await freePort();
  // It prints nothing when it is ready.
  const script = 'echo started; exec "$0" "$@"';
  const args = ['-c', script, requireProgram('webkit'), '--host=127.0.0.1', `--port=${port}`];
  const webdriver = await startDaemon('sh', args, { env, ready: /started/ });
  await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), { timeout: PATIENCE_MS });

  return { port, capabilities: { browserName: 'MiniBrowser' }, daemons: [webdriver, xvfb] };
}

/** Starts the installed browser with an empty profile. Call it inside a test, at whose end it closes. */
export async function driveBrowser(name: keyof typeof OTHER_BROWSERS): Promise<DrivenBrowser> {
  const home = mkdtempSync(join(tmpdir(), `postern-${name}-`));
  const downloads = join(home, 'downloads');
  mkdirSync(downloads);
  const { port, capabilities, daemons } = await (name === 'firefox' ? startFirefox : startWebKit)(
    home,
    downloads,
  );
  onTestFinished(async () => {
    for (const daemon of daemons) await daemon.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(`http://127.0.0.1:${port}`)
    .withCapabilities({ ...capabilities, proxy: NO_NETWORK })
    .build();
  onTestFinished(() => driver.quit());

  return {
    driver,
    find: (xpath) => driver.wait(until.elementLocated(By.xpath(xpath)), PATIENCE_MS),
    async savedFile() {
      return vi.waitFor(
        () => {
          const names = readdirSync(downloads);
          expect(names).toEqual([expect.not.stringMatching(/\.(part|wkdownload)$/)]);
          const [name = ''] = names;
          const bytes = readFileSync(join(downloads, name));
          expect(bytes.length).toBeGreaterThan(0);
          return { name, bytes };
        },
        { timeout: PATIENCE_MS },
      );
    },
  };
}
