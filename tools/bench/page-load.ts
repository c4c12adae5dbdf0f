import { setTimeout as sleep } from 'node:timers/promises';
import type { Page, Request } from 'playwright-core';

export interface PageLoad {
  paintMs: number;
  interactiveMs: number;
  layoutShift: number;
  scriptBytes: number;
}

const SETTLE_MS = 200;

// As text, because the page cannot run what the TypeScript loader would add to a function.
const OBSERVE = `
  window.seen = { paintMs: 0, interactiveMs: 0, layoutShift: 0 };
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  watch('largest-contentful-paint', (entry) => {
    seen.paintMs = entry.startTime;
    console.debug('painted');
  });
  watch('layout-shift', (entry) => (seen.layoutShift += entry.value));
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-ready]')) return;
    observer.disconnect();
    seen.interactiveMs = performance.now();
    console.debug('ready');
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-ready'] });`;
const REPORT = `({
  ...seen,
  scripts: performance.getEntriesByType('resource')
    .filter(({ name, startTime }) => name.endsWith('.js') && startTime < seen.interactiveMs)
    .map(({ name }) => name),
})`;

/** The page says when it is done: to poll it would take from the time that is measured. */
export async function loadPage(page: Page, url: string, hasScripts: boolean): Promise<PageLoad> {
  const requests = new Map<string, Request>();
  page.on('request', (request) => requests.set(request.url(), request));
  await page.addInitScript(OBSERVE);
  const says = (word: string): Promise<unknown> =>
    page.waitForEvent('console', (message) => message.text() === word);

  await Promise.all([says('painted'), hasScripts && says('ready'), page.goto(url)]);
  await sleep(SETTLE_MS);
  const { scripts, ...seen } = await page.evaluate<
    Omit<PageLoad, 'scriptBytes'> & { scripts: string[] }
  >(REPORT);
  const sizes = await Promise.all(scripts.map((script) => requests.get(script)?.sizes()));
  return {
    ...seen,
    scriptBytes: sizes.reduce((sum, size) => sum + (size?.responseBodySize ?? NaN), 0),
  };
}
