import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { blankPdf } from '@porchlight/remote-catalogue/testing';
import { writeFiles } from '@porchlight/shared/files';
import { temporaryFolder } from '../command';
import { eventually, focused, isInView, PHONE, siteWithVisitors, type Visitor } from './visitor';

const PANELS = Array.from({ length: 150 }, (_, at) => `TP-${at}`);
const OTHERS = [
  'Kabel & Stecker?',
  'a/b',
  'घर',
  ...Array.from({ length: 196 }, (_, at) => `Series ${at}`),
];
const CODES = [...PANELS, ...OTHERS.map((_, at) => `X+${at}`)];
const MODELS_FILE = 'data/models.json';

const folder = temporaryFolder();
writeFiles(folder, [
  [
    'sheet.csv',
    [
      'Code,Name,Category,Modules,Switches,Manual,Spec: Load',
      ...PANELS.map(
        (code, at) => `${code},Panel,touch,${at % 2 ? 6 : 4},${1 + (at % 3)},own.pdf,${at} A`,
      ),
      ...OTHERS.map((category, at) => `X+${at},Gadget,${category}`),
    ].join('\n'),
  ],
  ['manuals/own.pdf', blankPdf()],
  ['manuals/brochure.pdf', blankPdf()],
]);
afterAll(() => rmSync(folder, { recursive: true }));

const content = { sheet: join(folder, 'sheet.csv'), manuals: join(folder, 'manuals') };
const world = siteWithVisitors({ config: { content } });

const cards = ({ page }: Visitor) => page.locator('main li > a[href^="/product/"]');
const hasCards = (visitor: Visitor, count: number) =>
  eventually(() => cards(visitor).count(), count);
const link = ({ page }: Visitor, name: string | RegExp) =>
  page.getByRole('link', { name, exact: true });
const columns = ({ page }: Visitor) => page.locator('thead th a > :first-child').allTextContents();

async function crawl(start: string, follows: RegExp) {
  const pages = new Map<string, string>([[start, '']]);
  for (const path of pages.keys()) {
    const reply = await fetch(world.site.environment.origins.shell + path);
    const html = await reply.text();
    expect([path, reply.status]).toEqual([path, 200]);
    pages.set(path, html);
    for (const [, next] of html.matchAll(/<a [^>]*href="([^"#?]+)"/g)) {
      if (follows.test(next) && !pages.has(next)) pages.set(next, '');
    }
  }
  return pages;
}

test('a crawler with no script reaches every model and manual, on pages that stay small', async () => {
  const pages = await crawl('/catalogue', /^.(catalogue|product|SmartIoTDevices)/);
  const products = CODES.map((code) => `/product/${encodeURIComponent(code)}/info`);
  const paths = [...pages.keys()];
  expect(paths.filter((path) => path.endsWith('/info')).sort()).toEqual(products.sort());
  // A product's related models are no way that a visitor could count on.
  const lists = [...pages].filter(([path]) => path.startsWith('/catalogue')).join();
  expect(products.filter((path) => !lists.includes(`href="${path}"`))).toEqual([]);
  const manuals = [...pages].filter(([path]) => path.includes('/manual')).join();
  expect(PANELS.filter((code) => !manuals.includes(`/${code}-manual.pdf" type`))).toEqual([]);

  const sitemap = (await crawl('/sitemap.xml', /^$/)).get('/sitemap.xml');
  expect(paths.filter((path) => !sitemap.includes(`${path}</loc>`))).toEqual(['/product']);
  const comparison = await crawl('/catalogue/compare', /^$/);
  for (const html of [...pages.values(), ...comparison.values()]) {
    expect(html.match(/<[a-z]/g).length).toBeLessThan(2000);
    expect(new Set(html.match(/TP-\d+/g)).size).toBeLessThanOrEqual(48);
  }
});

test('an anchor leads to its category, and an address that has outlived its page to the nearest', async () => {
  const visitor = await world.arrive(PHONE);
  await visitor.visit('/product/X%2B150/info');
  await link(visitor, 'Series 147').click();
  await eventually(() => isInView(link(visitor, 'Series 147 1 model')), true);
  await link(visitor, 'Series 147 1 model').click();
  await hasCards(visitor, 1);
  await visitor.visit('/catalogue/category/touch/9');
  await hasCards(visitor, 48);
  await visitor.visit('/catalogue/category/gone');
  expect(await visitor.page.textContent('h1')).toBe('Products');
  expect(JSON.stringify(await visitor.requests())).not.toContain(MODELS_FILE);
  await visitor.visit('/product/TP-149X/info');
  expect(await cards(visitor).first().textContent()).toContain('TP-149');
});

test('a search typed early covers the range, and keeps its page and place through Back and reload', async () => {
  const visitor = await world.arrive(PHONE);
  const { page } = visitor;
  const release = await visitor.holdScript();
  await visitor.open('/catalogue');
  await page.fill('[type=search]', 'panel');
  await release();
  await page.getByText('150 models for “panel”').waitFor();
  await link(visitor, 'Next').click();
  await cards(visitor).nth(30).scrollIntoViewIfNeeded();
  const place = await visitor.scrollY();
  await visitor.reload();
  await eventually(visitor.scrollY, place);
  await visitor.tap(cards(visitor).nth(30));
  await page.getByRole('heading', { name: 'Panel (TP-78)' }).waitFor();
  await visitor.back();
  await hasCards(visitor, 48);
  await eventually(visitor.scrollY, place);
  await page.fill('[type=search]', 'tp-14');
  await hasCards(visitor, 11);
  expect([new URL(page.url()).search, visitor.crashes]).toEqual(['?q=tp-14', []]);
});

test('the finder covers every panel, and recovers from a cut connection', async () => {
  const visitor = await world.arrive(PHONE);
  const { page } = visitor;
  await visitor.break('catalogue', MODELS_FILE);
  await visitor.visit('/catalogue?modules=6');
  await page.getByText('could not be loaded').waitFor();
  await visitor.mend();
  await visitor.button('Try again').click();
  await page.getByText('75 of 150 panels').waitFor();
  await link(visitor, 'Next').click();
  await eventually(() => page.locator('#touch li').count(), 27);
  expect(await isInView(page.locator('#finder-title'))).toBe(true);
  await page.check('[name=switches][value="2"]');
  await eventually(() => page.locator('#touch li').count(), 25);
});

test('ticks from several pages are compared, and a model is added by searching', async () => {
  const visitor = await world.arrive(PHONE);
  const { page } = visitor;
  await visitor.visit('/catalogue');
  await page.getByLabel('Compare X+0', { exact: true }).check();
  await link(visitor, /^See all 150 models/).click();
  await link(visitor, 'Page 4 of 4').click();
  await page.getByLabel('Compare TP-149').check();
  await link(visitor, 'Compare').click();
  await eventually(() => columns(visitor), ['X+0', 'TP-149']);

  await page.fill('[type=search]', 'tp-77');
  await visitor.button('Add TP-77').click();
  await eventually(() => focused(page).getAttribute('aria-label'), 'Remove TP-77');
  await visitor.reload();
  expect(await columns(visitor)).toEqual(['X+0', 'TP-149', 'TP-77']);
  expect(await page.textContent('table')).toContain('149 A77 A');

  await visitor.break('catalogue', 'data/products/tp-2.json');
  await visitor.visit('/catalogue/compare?models=tp-1,GONE,TP-2');
  await page.getByText('could not be loaded').waitFor();
  await visitor.mend();
  await visitor.button('Try again').click();
  await eventually(() => columns(visitor), ['TP-1', 'TP-2']);
  await page.getByText('no longer has it: GONE').waitFor();
  expect(visitor.crashes).toEqual([]);
});
