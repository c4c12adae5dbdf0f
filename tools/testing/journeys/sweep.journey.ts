// Not in Cypress, which cannot act on a page whose script hangs, or run six profiles at once.
// Records each request of three visits, then fails, hangs and corrupts each in turn.
// `SWEEP=all npm test -- journeys sweep` runs every case; otherwise a seeded few run.
import fc from 'fast-check';
import type { Locator, Page } from 'playwright-core';
import {
  EMAIL,
  eventually,
  isInView,
  linkAddress,
  PANEL,
  PASSWORD,
  PHONE,
  siteWithVisitors,
  type Visitor,
} from './visitor';

const FAULTS = ['down', 'hang', 'cut'];
const QUICK_CASES = 15;
const AT_ONCE = 6;
const world = siteWithVisitors();

type Reach = (goal: Locator, again?: Locator) => Promise<void>;

/** One that hangs stays empty, but none may be left broken. */
function expectPictures(page: Page) {
  const broken = (all) =>
    all.filter((each) => each.complete && each.naturalWidth === 0).map(({ src }) => src);
  return eventually(() => page.$$eval('img', broken), []);
}

function link(assistant: string, locale: string) {
  return async ({ page, open, fillLogin, mend }: Visitor, reach: Reach) => {
    const submit = page.locator('[type=submit]');
    await open(await linkAddress(world.site, assistant, locale));
    await fillLogin();
    await reach(page.locator('[data-ready] [type=submit]:enabled'));
    expect([
      await page.inputValue('[name=email]'),
      await page.inputValue('[name=password]'),
    ]).toEqual([EMAIL, PASSWORD]);
    const german = page.locator('main [lang=de]');
    if (locale) {
      // English stands in with no message, and German must follow the network's return.
      await german.waitFor({ timeout: 3000 }).catch(mend);
      await german.waitFor();
    }
    await expectPictures(page);
    await submit.click();
    await reach(page.locator('[value=cabin]'), submit);
    await page.check('[value=cabin]');
    await submit.click();
    await reach(page.locator('[data-status=linked]'), submit);
    expect(await page.locator('[data-location]').allTextContents()).toEqual(['cabin']);
  };
}

const VISITS = {
  alexa: link('alexa', ''),
  google: link('google', 'de-DE'),
  async catalogue({ page, open, back }: Visitor, reach: Reach) {
    await open('/catalogue');
    await expectPictures(page);
    await page.fill('[name=q]', 'ict6m-4sw1fn1st');
    await reach(page.getByRole('heading', { name: '1 model for' }));
    await page.check('[name=compare]');
    await page.click(`a[href="${PANEL}"]`);
    await page.check('[value=orange]');
    await reach(page.locator('[data-ready] [aria-label$="in orange"]'));
    await expectPictures(page);
    await back();
    await reach(page.locator('[data-ready] [name=compare]:checked'));
    expect(await page.inputValue('[name=q]')).toBe('ict6m-4sw1fn1st');
  },
};

/** The fault lasts until the visitor is told of it. One press must then be enough. */
function reaching({ page, mend }: Visitor): Reach {
  let hasBeenTold = false;
  return async (goal, again) => {
    const alert = page.getByRole('alert');
    await goal.or(alert).first().waitFor();
    if (await goal.isVisible()) return;
    expect(hasBeenTold).toBe(false);
    hasBeenTold = true;
    await eventually(() => isInView(alert), true, 20);
    const isGerman = page.url().includes('user_locale=de');
    expect(await alert.textContent()).toMatch(
      isGerman ? /nicht geladen|fehlgeschlagen/ : /did not load|failed/,
    );
    await mend();
    const retry = page.getByRole('button', { name: /^(Try again|Erneut versuchen)$/ });
    await ((await retry.isVisible()) ? retry : again).click();
    await goal.waitFor();
  };
}

/** Every request that the page makes. The page's own HTML is the browser's to retry. */
async function record(name: string) {
  const visitor = await world.arrive(PHONE);
  await VISITS[name](visitor, (goal) => goal.waitFor());
  const [, ...requests] = await visitor.requests();
  const paths = requests
    .filter(({ part }) => part !== 'simulator')
    .map(({ part, url }) => `${part} ${url.split('?')[0]}`);
  return [...new Set<string>(paths)].sort().map((request) => ({ name, request }));
}

async function run({ name, request, fault }) {
  const visitor = await world.arrive(PHONE);
  const [part, path] = request.split(' ');
  // A picture is asked for twice, and is worth no message.
  const times = path.endsWith('.svg') ? 1 : undefined;
  try {
    await visitor.break(part, `^${path.replace(/[.+]/g, '\\$&')}`, fault, times);
    await VISITS[name](visitor, reaching(visitor));
    expect(visitor.crashes).toEqual([]);
    if (fault !== 'cut') return [];
    // The bad copy is in the browser's cache now, and the next visit must not notice.
    await visitor.mend();
    const next = await visitor.again();
    await VISITS[name](next, (goal) => goal.waitFor());
    return [];
  } catch (error) {
    return [`${name}: ${fault} ${request}: ${error.message}`];
  } finally {
    await visitor.context.close();
  }
}

/** The local stack's stand-in for Google's scripts is in no release. */
const isDeployed = ({ request }) => !request.includes(' /emulator/');

test('any one request may fail, hang or arrive cut short', async () => {
  const requests = [];
  for (const name of Object.keys(VISITS)) requests.push(...(await record(name)).filter(isDeployed));
  expect(requests.map(({ request }) => request).join()).toMatch(
    /live\.json.+main\..+de\.json.+products\//,
  );
  const all = requests.flatMap((request) => FAULTS.map((fault) => ({ ...request, fault })));
  const some = fc.shuffledSubarray(all, { minLength: QUICK_CASES, maxLength: QUICK_CASES });
  const cases = process.env.SWEEP === 'all' ? all : fc.sample(some, { seed: 12, numRuns: 1 })[0];

  const queue = cases.values();
  const failures = [];
  const work = async () => {
    for (const each of queue) failures.push(...(await run(each)));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  process.stdout.write(
    `Swept ${cases.length} of ${all.length} cases, on ${requests.length} requests\n`,
  );
  expect(failures).toEqual([]);
}, 1_800_000);
