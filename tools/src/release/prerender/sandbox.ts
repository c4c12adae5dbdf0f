// A release's `server.js` may be another team's code, and this process may hold credentials.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Fault, SERVER_FILE, type Part } from '@porchlight/shared/contract';

/** Names a stricter place to run Node in, such as a container with no network. */
const LAUNCHER = 'PORCHLIGHT_RENDER_COMMAND';
const PATIENCE_MS = 120_000;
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

/** Runs one job in a process of its own. The answer is that part's word, and no more. */
export async function runApart<Given extends Job>(part: Part, job: Given): Promise<unknown> {
  const { command, env } = launch();
  const [program = '', ...args] = command;
  const script = readFileSync(join(__dirname, 'render-process.js'), 'utf8');
  const child = spawn(program, [...args, '-e', script], { env });
  const timer = setTimeout(() => child.kill('SIGKILL'), PATIENCE_MS);
  // A process that ends early says why on its way out.
  child.stdin.on('error', () => undefined).end(JSON.stringify(job));
  const [answer, printed] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close').catch(() => {
      throw new Fault(`${program} cannot be started, to render ${part} in. Check ${LAUNCHER}.`);
    }),
  ]).finally(() => clearTimeout(timer));

  // With its name in front, no line of a part's can pass for a command to a CI runner.
  const lines = printed.split(/[\r\n]+/).filter(Boolean);
  for (const line of lines.slice(0, LINES_SHOWN)) console.error(`${part}: ${line}`);
  if (child.killed) throw new Fault(`it took over ${PATIENCE_MS / 1000} s to render`);
  try {
    return JSON.parse(answer);
  } catch {
    throw new Fault('it stopped, or waits for something that never comes');
  }
}
