import { randomUUID } from 'node:crypto';
import type { Browser, BrowserContext, BrowserContextOptions, Locator } from 'playwright-core';
import { launchChromium } from '../../checks/browsers';
import { startSite, type TestSite } from '../site';

export const PHONE = { viewport: { width: 360, height: 640 } };
export const PANEL = '/product/ICT6M-4SW1FN1ST/info';
export const EMAIL = 'owner@example.com';
export const PASSWORD = 'porchlight-demo';
const MAIN_SCRIPT = '/main[.]\\w+[.]js';

export type Visitor = Awaited<ReturnType<typeof newVisitor>>;

/** The login address that the simulator would send a customer to. */
export async function linkAddress(site: TestSite, assistant: string, locale = '') {
  const started = await fetch(`${site.environment.simulatorUrl}/start/${assistant}`, {
    method: 'POST',
    body: new URLSearchParams({ user_locale: locale }),
    redirect: 'manual',
  });
  return started.headers.get('location');
}

async function newVisitor(site: TestSite, context: BrowserContext, visitor: string) {
  const page = await context.newPage();
  const crashes: string[] = [];
  page.on('pageerror', ({ message }) => crashes.push(message));
  const ready = () => page.locator('[data-ready]').waitFor();
  const open = async (path: string) => {
    await page.goto(new URL(path, site.environment.origins.shell).href, { waitUntil: 'commit' });
    await page.locator('#boot').waitFor({ state: 'attached' });
  };
  const fillLogin = async (email = EMAIL) => {
    await page.fill('[name=email]', email);
    await page.fill('[name=password]', PASSWORD);
  };

  return {
    page,
    context,
    crashes,
    ready,
    /** The same browser, in a new tab. */
    again: () => newVisitor(site, context, visitor),
    fillLogin,
    /** As far as its HTML. */
    open,
    visit: (path: string) => open(path).then(ready),
    reload: () => page.reload({ waitUntil: 'commit' }).then(ready),
    back: () => page.goBack({ waitUntil: 'commit' }),
    button: (name: string | RegExp) => page.getByRole('button', { name, exact: true }),
    break: (part: string, match: string, fault = 'down', times?: number) =>
      site.breakRequests({ visitor, part, match, fault, ...(times && { times }) }),
    mend: () => site.mendRequests(visitor),
    requests: () => site.requestsOf(visitor),
    /** Holds the shell's script back until the result is called. */
    async holdScript() {
      let release: () => void;
      const released = new Promise<void>((resolve) => (release = resolve));
      await page.route(new RegExp(MAIN_SCRIPT), (route) => released.then(() => route.continue()));
      return () => (release(), ready());
    },
    async signIn(email = EMAIL) {
      await fillLogin(email);
      await page.click('[type=submit]');
      await page.waitForURL(/\/success\//, { waitUntil: 'commit' });
      await page.locator('[type=submit]:not(:has-text("LOGIN"))').waitFor();
    },
  };
}

/** One site and one browser for all of a file's tests. Each visitor has an empty cache. */
export function siteWithVisitors(siteOptions?: Parameters<typeof startSite>[0]) {
  let browser: Browser;
  const world = {
    site: undefined as TestSite,
    async arrive(options: BrowserContextOptions = {}) {
      const name = randomUUID();
      const context = await browser.newContext({
        ...options,
        userAgent: `Mozilla/5.0 Visitor/${name}`,
      });
      context.setDefaultTimeout(30_000);
      return newVisitor(world.site, context, name);
    },
  };
  beforeAll(async () => {
    [world.site, browser] = await Promise.all([startSite(siteOptions), launchChromium()]);
  }, 300_000);
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => Promise.all([browser?.close(), world.site?.stop()]));
  return world;
}

/** Waits for `look` to give `wanted`. */
export async function eventually(look: () => Promise<unknown>, wanted: unknown, tries = 100) {
  try {
    expect(await look()).toEqual(wanted);
  } catch (error) {
    if (tries === 0) throw error;
    await new Promise((resolve) => setTimeout(resolve, 150));
    await eventually(look, wanted, tries - 1);
  }
}

/** Whether a finger at its middle would touch it. */
export function isInView(target: Locator) {
  return target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}
