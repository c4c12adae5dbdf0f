import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileFunction, createContext } from 'node:vm';
import {
  SERVER_FILE,
  type ServerBundle,
  type ShellServerBundle,
} from '@porchlight/shared/contract';

// Neither Node's globals nor a browser's, so a screen that leans on one fails the release check.
// It keeps out accidents, not attackers: remotes are trusted code.
const GLOBALS = { URL, URLSearchParams, TextEncoder, TextDecoder, AbortController, console };
const TIMERS = { setTimeout, clearTimeout, queueMicrotask };

function run<Bundle>(folder: string, modules: Record<string, object>): Bundle {
  const filename = join(folder, SERVER_FILE);
  const module = { exports: {} };
  const require = (name: string): object => {
    const found = modules[name];
    if (!found) throw new Error(`${name} is not available on the server`);
    return found;
  };
  const parsingContext = createContext({ ...GLOBALS, ...TIMERS });
  const options = { filename, parsingContext };
  compileFunction(readFileSync(filename, 'utf8'), ['module', 'require'], options)(module, require);
  return module.exports as Bundle;
}

export function runShellBundle(folder: string): ShellServerBundle {
  return run(folder, {});
}

export function runRemoteBundle(folder: string, shell: ShellServerBundle): ServerBundle {
  return run(folder, shell.provided);
}
