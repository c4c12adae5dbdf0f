import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { importLinks, openLocalStore, type OldLink } from '@porchlight/functions';
import {
  accountsFor,
  startBackendProcess,
  type BackendProcess,
} from '@porchlight/functions/testing';
import { median } from './median';
import type { Row } from './row';

const AT_ONCE = 50;
const PAIRS_IN_A_ROUND = 250;
const ROUNDS = 9;
const USERS = 1000;
const MAX_SLOWDOWN = 1.2;
const MAX_MEGABYTES = 500;

interface Subject extends BackendProcess {
  links: number;
  times: number[];
  errors: number;
}

function linkNumber(index: number): OldLink {
  const userId = `user${index % USERS}`;
  return { assistant: 'alexa', userId, token: `token-${index}`, locations: [userId] };
}

async function startWithLinks(folder: string, links: number): Promise<Subject> {
  const dataDir = join(folder, String(links));
  const store = openLocalStore(dataDir);
  const rows = Array.from({ length: links }, (_, index) => linkNumber(index));
  await importLinks(store, rows, { now: Date.now() });
  await store.close();

  const accounts = accountsFor(rows.slice(0, USERS).map(({ userId }) => userId));
  return { ...(await startBackendProcess({ dataDir, accounts })), links, times: [], errors: 0 };
}

function refreshAnyLink({ client, links }: Subject): ReturnType<Subject['client']['refresh']> {
  return client.refresh({ refresh_token: linkNumber(randomInt(links)).token });
}

async function timeRound(subject: Subject): Promise<number> {
  const caller = async (): Promise<void> => {
    for (let pair = 0; pair < PAIRS_IN_A_ROUND / AT_ONCE; pair += 1) {
      const { status, body } = await refreshAnyLink(subject);
      const isActive = status === 200 && (await subject.client.introspect(body)).active === true;
      if (!isActive) subject.errors += 1;
    }
  };
  const start = performance.now();
  await Promise.all(Array.from({ length: AT_ONCE }, caller));
  return performance.now() - start;
}

async function loadRow(small: Subject, large: Subject): Promise<Row> {
  for (const subject of [small, large]) await timeRound(subject);
  for (let round = 0; round < ROUNDS; round += 1) {
    const order = round % 2 === 0 ? [small, large] : [large, small];
    for (const subject of order) subject.times.push(await timeRound(subject));
  }

  const rate = ({ times }: Subject): number =>
    Math.round((2000 * PAIRS_IN_A_ROUND) / median(times));
  const slowdown = median(large.times) / median(small.times);
  const megabytes = Math.round((await large.usage()).peakBytes / 1e6);
  const errors = small.errors + large.errors;
  return {
    measure: `Refresh and introspection, ${AT_ONCE} at once, with ${small.links} and ${large.links} links`,
    result: `${rate(small)} and ${rate(large)} requests/s (${slowdown.toFixed(2)}×), ${errors} errors, ${megabytes} MB`,
    target: `no error; ${MAX_SLOWDOWN}× or less; under ${MAX_MEGABYTES} MB`,
    met: errors === 0 && slowdown <= MAX_SLOWDOWN && megabytes < MAX_MEGABYTES,
  };
}

async function costOfRefresh(subject: Subject): Promise<string> {
  const before = await subject.usage();
  await Promise.all(Array.from({ length: AT_ONCE }, () => refreshAnyLink(subject)));
  const after = await subject.usage();
  const counts = ['reads', 'writes', 'queries'] as const;
  return counts.map((name) => `${name}: ${(after[name] - before[name]) / AT_ONCE}`).join(', ');
}

async function costRow(small: Subject, large: Subject): Promise<Row> {
  const [few, many] = [await costOfRefresh(small), await costOfRefresh(large)];
  return {
    measure: 'Storage operations for each refresh',
    result: few === many ? `${few}, at both sizes` : `${few}; in the larger store ${many}`,
    target: 'a constant',
    met: few === many,
  };
}

/** Each store has a server process of its own, which also holds the Auth emulator. */
export async function benchLoad(folder: string): Promise<Row[]> {
  const subjects: Subject[] = [];
  try {
    for (const links of [10_000, 100_000]) subjects.push(await startWithLinks(folder, links));
    const [small, large] = subjects as [Subject, Subject];
    return [await loadRow(small, large), await costRow(small, large)];
  } finally {
    await Promise.all(subjects.map((subject) => subject.kill()));
  }
}
