// One command at a time in a folder. A lock holds for as long as its process lives, however busy.
import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** A process on another machine cannot be asked. */
const ELSEWHERE_LAPSES_MS = 15 * 60_000;
const POLL_MS = 100;
const SAYS_AFTER_MS = 3000;

const held = new AsyncLocalStorage<string[]>();
const machine = encodeURIComponent(hostname());

/** Where the system says so, this tells a process from a later one with its id. */
function startOf(pid: number): string {
  try {
    const [state, ...fields] = fs
      .readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/.*\) /s, '')
      .split(' ');
    return state === 'Z' ? 'dead' : (fields[18] ?? '');
  } catch {
    return '';
  }
}

function isAlive(lock: string, owner: string): boolean {
  const [pid, start, host] = owner.split(' ');
  try {
    if (host !== machine)
      return Date.now() - fs.statSync(join(lock, owner)).mtimeMs < ELSEWHERE_LAPSES_MS;
    process.kill(Number(pid), 0);
    return startOf(Number(pid)) === start;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The living process that holds the lock. A dead one's mark is removed. */
export function lockHolder(folder: string): string | undefined {
  const lock = join(folder, 'lock');
  for (const owner of attempt(() => fs.readdirSync(lock)) ?? []) {
    if (isAlive(lock, owner)) return owner.split(' ')[0];
    fs.rmSync(join(lock, owner), { force: true });
  }
  attempt(() => fs.rmdirSync(lock));
  return undefined;
}

/** A folder can be renamed onto another only if that is empty, so exactly one rename succeeds. */
async function acquire(folder: string, owner: string): Promise<void> {
  const draft = join(folder, `lock.${randomUUID()}`);
  fs.mkdirSync(draft, { recursive: true });
  try {
    fs.writeFileSync(join(draft, owner), '');
    for (let waited = 0; ; waited += POLL_MS) {
      const holder = lockHolder(folder);
      try {
        if (!holder) return fs.renameSync(draft, join(folder, 'lock'));
      } catch (error) {
        if (!['ENOTEMPTY', 'EEXIST', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? ''))
          throw error;
      }
      if (waited === SAYS_AFTER_MS)
        console.log(`Waiting for process ${holder}, which is changing ${folder}...`);
      await sleep(POLL_MS);
    }
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
}

/** Work that is inside the lock already goes straight on. */
export async function withLock<Result>(
  folder: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const outer = held.getStore() ?? [];
  if (outer.includes(folder)) return work();
  const owner = [process.pid, startOf(process.pid), machine, randomUUID()].join(' ');
  await acquire(folder, owner);
  try {
    return await held.run([...outer, folder], work);
  } finally {
    fs.rmSync(join(folder, 'lock', owner), { force: true });
    attempt(() => fs.rmdirSync(join(folder, 'lock')));
  }
}
