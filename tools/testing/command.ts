import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '../src/workspace/package-root';

export interface RunOptions {
  /** The package whose command runs. */
  root?: string;
  cwd?: string;
  env?: Record<string, string>;
}

export function temporaryFolder() {
  return mkdtempSync(join(tmpdir(), 'porchlight-test-'));
}

/** Starts a program and collects what it prints. */
export function launch(program: string, args: string[], { cwd, env }: RunOptions = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, NODE_ENV: undefined, ...env } });
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  const finished = once(child, 'close').then(([code]) => ({ code, ...printed }));

  const prints = (wanted: string) =>
    new Promise<void>((resolve, reject) => {
      const look = () => printed.stdout.includes(wanted) && resolve();
      child.stdout.on('data', look);
      look();
      finished.then(({ stdout, stderr }) =>
        reject(new Error(`No "${wanted}" in:\n${stdout}${stderr}`)),
      );
    });
  const stop = (signal: NodeJS.Signals = 'SIGINT') => {
    child.kill(signal);
    return finished;
  };
  return { pid: child.pid, printed, finished, prints, stop };
}

export function launchCommand(args: string[], { root = packageRoot, ...options }: RunOptions = {}) {
  return launch(process.execPath, [join(root, 'tools/bin/porchlight.js'), ...args], options);
}

export function runCommand(args: string[], options?: RunOptions) {
  return launchCommand(args, options).finished;
}
