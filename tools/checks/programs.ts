import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { packageRoot } from '../src/workspace/package-root';

/** Runs a program in the project's root, showing its output. True if it succeeded. */
export function succeeds(program: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  // npm and npx are scripts on Windows, which only a shell can start.
  const shell = options.shell ?? process.platform === 'win32';
  const words = shell ? args.map((word) => `"${word}"`) : args;
  return (
    spawnSync(program, words, { cwd: packageRoot, stdio: 'inherit', shell, ...options }).status ===
    0
  );
}
