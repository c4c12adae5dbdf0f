// Not in Cypress, which cannot set a phone's pixel ratio. The other cases share this slow site.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '@porchlight/remote-catalogue/testing';
import { listFiles } from '@porchlight/shared/files';
import type { Browser, Response } from 'playwright-core';
import { launchChromium } from '../../checks/browsers';
import { launchCommand, runCommand, temporaryFolder } from '../command';
import { freePorts } from '../free-ports';
import { becomeGermanMaker, CAMERA, NOTE } from '../german-maker';
import { install, pack } from '../install';

const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3, locale: 'de-DE' };
const NOT_THEIRS = /touch|panel|vorhangmotor|nachrüst|verdraht|porchlight/i;
const ENGLISH = /\b(the|and|of|to|your|you|is|with|for|our|this|or|not|products?|models?)\b/i;

const folder = temporaryFolder();
let root: string;
let origin: string;
let site: ReturnType<typeof launchCommand>;
let browser: Browser;

beforeAll(async () => {
  root = install(folder, pack(folder));
  await runCommand(['init', '.'], { root, cwd: folder });
  await becomeGermanMaker(folder);
  const port = await freePorts();
  const env = { PORCHLIGHT_PICTURE_CACHE: join(folder, 'cache') };
  site = launchCommand(['start', '--port', `${port}`], { root, cwd: folder, env });
  origin = `http://localhost:${port}`;
  await site.prints('is ready');
  browser = await launchChromium();
}, 480_000);

afterAll(async () => {
  await browser?.close();
  await site?.stop();
  rmSync(folder, { recursive: true });
});

/** Each built-in English text that differs from its German one, in pieces between placeholders. */
function englishTexts() {
  const folders = ['shell/content', 'remote-catalogue/content', 'shared/src/both/link-kit'];
  const read = (tag: string) =>
    folders.flatMap((part) =>
      Object.values(JSON.parse(readFileSync(join(root, part, `messages/${tag}.json`), 'utf8'))),
    );
  const german = read('de').join('\n');
  return read('en')
    .flatMap((text) => String(text).split(/\{\w+\}/))
    .map((piece) => piece.trim())
    .filter((piece) => /^[A-Z].{4}/.test(piece) && !german.includes(piece));
}

function strayWords(text: string) {
  const lines = text.split('\n');
  return [
    ...englishTexts().filter((english) => lines.includes(english)),
    ...lines.filter((line) => NOT_THEIRS.test(line) || ENGLISH.test(line)),
  ];
}

/** All that is read, or read out, in the page as it was prerendered. */
function wordsInDocument() {
  const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  const words = [];
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement.closest('script, style'))
      words.push(walker.currentNode.textContent.trim());
  }
  for (const element of document.querySelectorAll('*')) {
    words.push(
      ...['alt', 'aria-label', 'placeholder', 'title'].map((a) => element.getAttribute(a)),
    );
  }
  words.push(document.querySelector<HTMLMetaElement>('[name=description]').content);
  return words.filter(Boolean).join('\n');
}

test("every page is German and the maker's own, with a picture that social sites show", async () => {
  expect(site.printed.stderr).toBe('');
  const sitemap = await (await fetch(`${origin}/sitemap.xml`)).text();
  const listed = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url);
  expect(listed.filter((url) => url.includes('/product/'))).toHaveLength(25);
  expect(listed).toContain(`${origin}/impressum`);
  expect(listed).not.toContain(`${origin}/gallery`);

  const page = await browser.newPage({ javaScriptEnabled: false });
  const others = ['dashboard', 'support', 'alexa/login', 'google-assistant/login', 'gallery'];
  for (const url of [...listed, ...others.map((path) => `${origin}/${path}`)]) {
    await page.goto(url, { waitUntil: 'domcontentloaded' });
    const stray = strayWords(await page.evaluate(wordsInDocument));
    expect([url, await page.getAttribute('html', 'lang'), stray]).toEqual([url, 'de', []]);
    if (!listed.includes(url)) continue;
    const preview = await fetch(await page.getAttribute('[property="og:image"]', 'content'));
    expect([url, preview.headers.get('content-type')]).toEqual([url, 'image/jpeg']);
  }
});

test('the PDFs are German, the brochure is under 5 MB, and no file has the camera or a note', () => {
  const sites = join(folder, '.porchlight/sites');
  const files = listFiles(sites).map((path) => [path, readFileSync(join(sites, path))] as const);
  const pdfs = files.filter(([path]) => path.endsWith('.pdf'));
  expect(pdfs).toHaveLength(5);
  for (const [path, pdf] of pdfs) {
    expect(textOf(pdf)).toMatch(/Bedienungsanleitung|Produktbroschüre/);
    expect([path, strayWords(textOf(pdf))]).toEqual([path, []]);
    expect(pdf.length).toBeLessThan(5e6);
  }
  const leaks = files.filter(([, bytes]) => bytes.includes(CAMERA) || bytes.includes(NOTE));
  expect(leaks.map(([path]) => path)).toEqual([]);
});

test('on a phone the list loads under 500 kB of pictures, and leads to a lock and the legal notice', async () => {
  const page = await browser.newPage(PHONE);
  const complaints = [];
  const pictures = [];
  page.on(
    'console',
    (line) => ['error', 'warning'].includes(line.type()) && complaints.push(line.text()),
  );
  const weigh = (reply: Response) => {
    if (reply.request().resourceType() === 'image') pictures.push(reply.body());
  };
  page.on('response', weigh);
  await page.goto(`${origin}/catalogue`, { waitUntil: 'networkidle' });
  page.off('response', weigh);
  expect(pictures.length).toBeGreaterThan(4);
  expect(Buffer.concat(await Promise.all(pictures)).length).toBeLessThan(500_000);

  await page.locator('header summary', { hasText: 'Menü' }).click();
  await page.getByRole('banner').getByRole('link', { name: 'Türschlösser' }).click();
  await page.waitForFunction(() => {
    const { top } = document.getElementById('türschlösser').getBoundingClientRect();
    return top >= 0 && top < 200;
  });
  await page.getByRole('link', { name: /Riegel 1/ }).click();
  await page.getByLabel('Nickel matt', { exact: true }).check();
  await page.getByAltText('Riegel 1 in Nickel matt').waitFor();
  expect(await page.getByRole('link', { name: 'Kaufen' }).getAttribute('href')).toBe(
    'https://shop.example/RI-1',
  );

  await page.getByRole('link', { name: 'Impressum' }).click();
  await page.getByAltText('Unsere Werkstatt').waitFor();
  await page.goto(`${origin}/alexa/login`, { waitUntil: 'networkidle' });
  await page.locator('[data-ready] [lang=de]').waitFor();
  expect(complaints).toEqual([]);
});
