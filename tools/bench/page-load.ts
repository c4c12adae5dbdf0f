import type { Browser } from 'playwright-core';

export interface PageLoad {
  paintMs: number;
  interactiveMs: number;
  layoutShift: number;
  scriptBytes: number;
}

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const PHONE = {
  viewport: { width: 412, height: 823 },
  deviceScaleFactor: 1.75,
  isMobile: true,
  hasTouch: true,
};
const SETTLE_MS = 400;

// As text, because the page cannot run what the TypeScript loader would add to a function.
const OBSERVE = `
  window.seen = { paintMs: 0, interactiveMs: 0, layoutShift: 0 };
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  watch('largest-contentful-paint', (entry) => (seen.paintMs = entry.startTime));
  watch('layout-shift', (entry) => (seen.layoutShift += entry.value));
  new MutationObserver(() => (seen.interactiveMs ||= performance.now())).observe(document, {
    subtree: true,
    attributeFilter: ['data-ready'],
  });`;
const PAINTED = `new Promise((resolve) =>
  new PerformanceObserver(() => resolve()).observe({ type: 'largest-contentful-paint', buffered: true }),
)`;
const REPORT = `({
  ...seen,
  scripts: performance.getEntriesByType('resource')
    .filter(({ name, startTime }) => name.endsWith('.js') && startTime < seen.interactiveMs)
    .map(({ name }) => name),
})`;

/** One visit from a new browser profile, on a slow phone with a poor connection. */
export async function loadPage(
  browser: Browser,
  url: string,
  hasScripts: boolean,
): Promise<PageLoad> {
  const context = await browser.newContext(PHONE);
  try {
    const page = await context.newPage();
    const sizes = new Map<string, number>();
    page.on('response', (reply) =>
      sizes.set(reply.url(), Number(reply.headers()['content-length'])),
    );
    const session = await context.newCDPSession(page);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', NETWORK);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.addInitScript(OBSERVE);

    await page.goto(url);
    await page.evaluate(PAINTED);
    if (hasScripts) await page.waitForSelector('[data-ready]');
    await page.waitForTimeout(SETTLE_MS);
    const { scripts, ...seen } = await page.evaluate<
      Omit<PageLoad, 'scriptBytes'> & { scripts: string[] }
    >(REPORT);
    if (!seen.paintMs || (hasScripts && !seen.interactiveMs))
      throw new Error(`${url} did not paint or hydrate`);
    return {
      ...seen,
      scriptBytes: scripts.reduce((sum, script) => sum + (sizes.get(script) ?? NaN), 0),
    };
  } finally {
    await context.close();
  }
}
