import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname } from 'node:path';

/**
 * A reader sees the old file or the new one, also if the process is killed or the disk fills up.
 * write-file-atomic would not do: it takes a short write for a whole one.
 */
export function writeWhole(file: string, contents: string | Uint8Array, mode?: number): void {
  const draft = `${file}.${randomUUID()}.draft`;
  fs.mkdirSync(dirname(file), { recursive: true });
  try {
    fs.writeFileSync(draft, contents, { mode, flush: true });
    fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
