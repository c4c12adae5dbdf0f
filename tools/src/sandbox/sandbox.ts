// A release's `server.js` may be another team's code, and this process may hold credentials.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import { Fault, SERVER_FILE, type Part } from '@porchlight/shared/contract';
import split from 'split2';
import { TIDY_HEAP } from '../workspace/heap';

/** Names a stricter place to run Node in, such as a container with no network. */
const LAUNCHER = 'PORCHLIGHT_RENDER_COMMAND';
const PATIENCE_MS = 120_000;
const PATIENCE_PER_ANSWER_MS = 50;
const LINES_SHOWN = 20;

/** `render-process.js` says what else each task takes. */
interface Job {
  task: 'listExports' | 'renderFrames' | 'renderScreens';
  /** The shell's server script. */
  shell: string;
}

export function serverScript(releaseFolder: string): string {
  return readFileSync(join(releaseFolder, SERVER_FILE), 'utf8');
}

function processScript(): string {
  return readFileSync(join(__dirname, 'render-process.js'), 'utf8');
}

/** Node with no variables, and with no right to read a file, start a program or load an add-on. */
function launch(): { command: string[]; env: NodeJS.ProcessEnv } {
  const given = process.env[LAUNCHER]?.trim();
  if (given) return { command: given.split(/\s+/), env: { PATH: process.env.PATH } };
  const isStable = process.allowedNodeEnvironmentFlags.has('--permission');
  const flags = [
    isStable ? '--permission' : '--experimental-permission',
    '--disallow-code-generation-from-strings',
    '--no-warnings',
  ];
  return { command: [process.execPath, ...flags], env: {} };
}

function parseAnswer(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new Fault('it printed something that is no answer');
  }
}

/** Runs one job in a process of its own. Each answer is that part's word, and no more. */
export async function* answersOf<Given extends Job>(
  part: Part,
  job: Given,
  expected = 0,
): AsyncGenerator<unknown> {
  const { command, env } = launch();
  const [program = '', ...args] = command;
  const child = spawn(program, [...args, TIDY_HEAP, '-e', processScript()], { env });
  const patience = PATIENCE_MS + expected * PATIENCE_PER_ANSWER_MS;
  const timer = setTimeout(() => child.kill('SIGKILL'), patience);
  const printed = text(child.stderr);
  try {
    await once(child, 'spawn').catch(() => {
      throw new Fault(`${program} cannot be started, to render ${part} in. Check ${LAUNCHER}.`);
    });
    // A process that ends early says why on its way out.
    child.stdin.on('error', () => undefined).end(JSON.stringify(job));
    // Unlike `readline`, it reads only a little further ahead than it is asked to.
    for await (const line of pipeline(child.stdout, split(), () => undefined)) {
      if (!line) return;
      yield parseAnswer(line);
    }
    throw new Fault(
      child.killed
        ? `it took over ${Math.round(patience / 1000)} s to render`
        : 'it stopped, or waits for something that never comes',
    );
  } finally {
    // With its output closed, a process that still has answers ends at the next one.
    const lines = (await printed).split(/[\r\n]+/).filter(Boolean);
    clearTimeout(timer);
    // With its name in front, no line of a part's can pass for a command to a CI runner.
    for (const line of lines.slice(0, LINES_SHOWN)) console.error(`${part}: ${line}`);
  }
}

/** For a job whose answers are few. */
export async function runApart<Given extends Job>(part: Part, job: Given): Promise<unknown[]> {
  const answers: unknown[] = [];
  for await (const answer of answersOf(part, job)) answers.push(answer);
  return answers;
}
