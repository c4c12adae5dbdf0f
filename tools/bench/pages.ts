import { join } from 'node:path';
import type { Workspace } from '../src/workspace/workspace';
import { LoopbackServer } from '../src/local/loopback-server';
import { startStack } from '../src/local/stack';
import { serveStatic } from '../src/local/static-site';
import { freePorts } from '../testing/free-ports';
import { singleAppBaseline } from './single-app';
import { staticBaseline } from './static-html';
import { launchChromium } from '../checks/browsers';
import { median } from './median';
import { loadPage, type PageLoad } from './page-load';
import type { Row } from './row';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 9);
const REQUEST = {
  state: 'bench',
  redirect_uri: 'https://layla.amazon.com/api/skill/link/M0DEMOVENDOR',
};
const PAGES = [
  { name: 'Landing', path: '/home', query: '' },
  { name: 'Product', path: '/product/ICT6M-4SW1FN1ST/info', query: '', budget: 120_000 },
  {
    name: 'Alexa login',
    path: '/alexa/login',
    query: `?${new URLSearchParams(REQUEST)}`,
    budget: 145_000,
  },
];
const VARIANTS = ['federated', 'static', 'single'] as const;

type Variant = (typeof VARIANTS)[number];
type Loads = Record<Variant, PageLoad[]>;

function rowsOf({ name, budget }: (typeof PAGES)[number], loads: Loads): Row[] {
  const of = (variant: Variant, key: keyof PageLoad): number =>
    median(loads[variant].map((load) => load[key]));
  const ratioRow = (
    measure: string,
    key: keyof PageLoad,
    baseline: Variant,
    limit: number,
  ): Row => {
    const [ours, theirs] = [of('federated', key), of(baseline, key)];
    const result = `${ours.toFixed(0)} ms beside ${theirs.toFixed(0)} ms: ${(ours / theirs).toFixed(2)}×`;
    return {
      measure: `${name}: ${measure}`,
      result,
      target: `${limit}× or less`,
      met: ours / theirs <= limit,
    };
  };
  const shift = Math.max(...loads.federated.map(({ layoutShift }) => layoutShift));
  const kilobytes = (variant: Variant): string =>
    `${(of(variant, 'scriptBytes') / 1000).toFixed(1)} kB`;
  return [
    ratioRow('largest paint, beside static HTML', 'paintMs', 'static', 1.15),
    ratioRow('interactive, beside one app', 'interactiveMs', 'single', 1.2),
    {
      measure: `${name}: layout shift, worst run`,
      result: shift.toFixed(4),
      target: 'under 0.01',
      met: shift < 0.01,
    },
    {
      measure: `${name}: JavaScript, beside one app`,
      result: `${kilobytes('federated')} beside ${kilobytes('single')}`,
      target: budget ? `${budget / 1000} kB` : 'none',
      met: of('federated', 'scriptBytes') <= (budget ?? Infinity),
    },
  ];
}

async function measure(origins: Record<Variant, string>): Promise<Row[]> {
  const browser = await launchChromium();
  const results = PAGES.map((page) => ({
    page,
    loads: { federated: [], static: [], single: [] } as Loads,
  }));
  try {
    // Round 0 lets the server compress its files, as a CDN has already done, and does not count.
    for (let round = 0; round <= ROUNDS; round += 1) {
      console.error(`Page loads: round ${round} of ${ROUNDS}`);
      const turn = round % VARIANTS.length;
      for (const { page, loads } of results) {
        for (const variant of [...VARIANTS.slice(turn), ...VARIANTS.slice(0, turn)]) {
          const load = await loadPage(
            browser,
            origins[variant] + page.path + page.query,
            variant !== 'static',
          );
          if (round > 0) loads[variant].push(load);
        }
      }
    }
  } finally {
    await browser.close();
  }
  return results.flatMap(({ page, loads }) => rowsOf(page, loads));
}

export async function benchPages(workspace: Workspace): Promise<Row[]> {
  const port = await freePorts(7);
  const stack = await startStack({ ...workspace, port });
  const opened: { close(): Promise<void> }[] = [stack];
  const serve = async (
    baseline: typeof singleAppBaseline | typeof staticBaseline,
    offset: number,
  ): Promise<string> => {
    const origin = `http://localhost:${port + offset}`;
    const folder = join(workspace.dataDir, baseline.name);
    const site = await baseline(
      stack.target,
      PAGES.map(({ path }) => path),
      folder,
      origin,
    );
    const server = new LoopbackServer(port + offset, baseline.name);
    server.handler = (request, response) => serveStatic(site, request, response);
    opened.push(server);
    await server.listen();
    return origin;
  };
  try {
    const federated = stack.environment.origins.shell;
    return await measure({
      federated,
      static: await serve(staticBaseline, 5),
      single: await serve(singleAppBaseline, 6),
    });
  } finally {
    for (const each of opened) await each.close();
  }
}
