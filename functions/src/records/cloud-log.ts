import { Fault, messageOf } from '@porchlight/shared/contract';
import type { App } from 'firebase-admin/app';
import { adminHeaders } from '../google/admin-headers';
import { askJson } from '../google/ask-json';

const WRITE_ENTRIES = 'https://logging.googleapis.com/v2/entries:write';
const ENTRIES_IN_A_REQUEST = 500;

/** Puts a command's lines in Cloud Logging, beside those of the functions. */
export async function writeToCloudLog(
  app: App,
  lines: string[],
  address = WRITE_ENTRIES,
): Promise<void> {
  const logName = `projects/${app.options.projectId}/logs/porchlight-commands`;
  for (let start = 0; start < lines.length; start += ENTRIES_IN_A_REQUEST) {
    const entries = lines
      .slice(start, start + ENTRIES_IN_A_REQUEST)
      .map((line) => ({ severity: 'INFO', jsonPayload: JSON.parse(line) as unknown }));
    try {
      const { status } = await askJson(new URL(address), {
        headers: await adminHeaders(app, undefined),
        body: { logName, resource: { type: 'global' }, entries },
      });
      if (status !== 200) throw new Error(`it answered ${status}`);
    } catch (error) {
      throw new Fault(
        `The endings are stored, but Cloud Logging did not take them: ${messageOf(error)}. ` +
          'You need roles/logging.logWriter. Keep these lines with your backups:\n' +
          lines.slice(start).join('\n'),
      );
    }
  }
}
