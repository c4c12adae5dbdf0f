// `npm test` runs every step; `npm test -- <step> [files]` runs one.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '@porchlight/shared/contract';
import { seconds } from '../src/workspace/progress';
import { findChromium } from './browsers';
import { CYPRESS_FOLDER, installSystemPackages, prepareCypress } from './prepare-cypress';
import { succeeds } from './programs';

interface Count {
  passed: number;
  failed: number;
  skipped: number;
}

type Step = (files: string[], workers: number) => Promise<Count>;
type Totals = Record<string, number | undefined>;

/** A check that is no test counts only when it fails. */
function check(program: string, ...args: string[]): Step {
  return async () => ({
    passed: 0,
    failed: (await succeeds('npx', [program, ...args])) ? 0 : 1,
    skipped: 0,
  });
}

async function jest(files: string[], workers: number): Promise<Count> {
  const folder = mkdtempSync(join(tmpdir(), 'porchlight-jest-'));
  try {
    const report = join(folder, 'report.json');
    const ok = await succeeds('npx', [
      'jest',
      `--maxWorkers=${workers}`,
      '--json',
      `--outputFile=${report}`,
      ...files,
    ]);
    const totals = JSON.parse(readFileSync(report, 'utf8')) as Totals;
    const { numPassedTests = 0, numFailedTests = 0, numPendingTests = 0 } = totals;
    // A file that cannot even be loaded fails no test, and must still fail the run.
    return {
      passed: numPassedTests,
      failed: numFailedTests || (ok ? 0 : 1),
      skipped: numPendingTests,
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The browser tests that Cypress cannot run. Each file says why. */
async function journeys(files: string[], workers: number): Promise<Count> {
  if (!findChromium()) await installSystemPackages();
  return jest(['--config=tools/testing/journeys/jest.config.js', ...files], workers);
}

async function cypress(files: string[]): Promise<Count> {
  process.env.CYPRESS_CRASH_REPORTS = '0';
  process.env.CYPRESS_VERIFY_TIMEOUT ??= '120000';
  // Emulating a GPU would take most of a small machine's time.
  process.env.ELECTRON_EXTRA_LAUNCH_ARGS ??= '--disable-gpu --disable-background-networking';
  await prepareCypress();
  const runner = createRequire(join(CYPRESS_FOLDER, 'package.json'))('cypress') as {
    run(options: object): Promise<Totals>;
  };
  const spec = files.map((file) => join(CYPRESS_FOLDER, file)).join(',') || undefined;
  const result = await runner.run({ project: CYPRESS_FOLDER, spec, quiet: true });
  // With no totals, Cypress itself failed.
  const { totalPassed = 0, totalFailed = 1, totalPending = 0, totalSkipped = 0 } = result;
  return { passed: totalPassed, failed: totalFailed, skipped: totalPending + totalSkipped };
}

const STEPS: Record<string, Step> = {
  eslint: check('eslint', '--max-warnings=0', '.'),
  prettier: check('prettier', '--check', '.'),
  tsc: check('tsc'),
  boundaries: check('depcruise', '.'),
  knip: check('knip', '--no-progress'),
  journeys,
  jest,
  cypress,
};

async function runStep(name: string, files: string[], workers: number): Promise<Count> {
  const started = Date.now();
  console.log(`\n== ${name}`);
  try {
    const step = STEPS[name];
    if (!step)
      throw new Error(`There is no step "${name}". There are: ${Object.keys(STEPS).join(', ')}`);
    return await step(files, workers);
  } catch (error) {
    console.error(messageOf(error));
    return { passed: 0, failed: 1, skipped: 0 };
  } finally {
    console.log(`== ${name} took ${seconds(started)}`);
  }
}

async function inTurn(names: string[]): Promise<Count[]> {
  const counts: Count[] = [];
  for (const name of names) counts.push(await runStep(name, [], name === 'jest' ? 2 : 1));
  return counts;
}

/** Cypress can use only one core. The rest take the other, and Jest comes last and uses both. */
async function everyStep(): Promise<Count[]> {
  const others = Object.keys(STEPS).filter((name) => name !== 'cypress');
  return (await Promise.all([inTurn(['cypress']), inTurn(others)])).flat();
}

async function main([only, ...files]: string[]): Promise<void> {
  process.env.TEST_RUN = randomUUID();
  const counts = only ? [await runStep(only, files, 2)] : await everyStep();
  const total = (key: keyof Count): number => counts.reduce((sum, count) => sum + count[key], 0);
  if (total('skipped') > 0) console.log(`\n${total('skipped')} skipped`);
  console.log(`\n${total('passed')} passed, ${total('failed')} failed`);
  process.exitCode = total('failed') > 0 ? 1 : 0;
}

void main(process.argv.slice(2));
