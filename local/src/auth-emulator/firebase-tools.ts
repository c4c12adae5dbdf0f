import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { Fault } from '@porchlight/shared/contract';

const PINNED = join(__dirname, '../../firebase-tools');
// Its one install script compiles `re2`, which takes minutes and which it can do without.
const INSTALL = ['ci', '--ignore-scripts', '--omit=optional', '--no-audit', '--no-fund'];
// An npm that runs us passes its own flags on, through the environment.
const NOT_INHERITED = [
  '--no-dry-run',
  '--no-global',
  '--no-json',
  '--prefix=.',
  '--loglevel=error',
];

/** Changes whenever any pinned package does. */
export function pinName(): string {
  const lock = readFileSync(join(PINNED, 'package-lock.json'));
  return createHash('sha256').update(lock).digest('hex').slice(0, 12);
}

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'porchlight');
}

async function install(folder: string): Promise<void> {
  console.error(`Fetching Firebase's command, once, into ${folder}`);
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}.draft-`);
  try {
    cpSync(PINNED, draft, { recursive: true });
    const npm = spawn('npm', [...INSTALL, ...NOT_INHERITED], {
      cwd: draft,
      stdio: ['ignore', 'ignore', 'inherit'],
      shell: process.platform === 'win32',
    });
    const [code] = await once(npm, 'close').catch(() => []);
    if (code !== 0) {
      throw new Fault("Firebase's command could not be fetched. It needs npm and its registry.");
    }
    await rename(draft, folder).catch((error: unknown) => {
      // Another process may have finished the same install first.
      if (!existsSync(folder)) throw error;
    });
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

let installing: Promise<void> | undefined;

/** The pinned firebase-tools. It would double the install, so it is fetched on first use. */
export async function firebaseToolsFolder(): Promise<string> {
  const folder = join(cacheFolder(), `firebase-tools-${pinName()}`);
  if (!existsSync(folder)) await (installing ??= install(folder));
  return join(folder, 'node_modules/firebase-tools');
}
