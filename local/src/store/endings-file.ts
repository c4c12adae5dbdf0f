import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { WriteLine } from '@porchlight/functions';

/** Stands in for Cloud Logging: the one place where the site and the commands log their endings. */
export function endingsFile(dataDir: string): WriteLine {
  const file = join(dataDir, 'backend', 'endings.log');
  return (line) => appendFileSync(file, `${line}\n`, { mode: 0o600 });
}
