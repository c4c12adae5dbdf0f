import { SECOND } from '@porchlight/functions';
import { adminHeaders } from '@porchlight/functions/firebase';
import { Fault, messageOf } from '@porchlight/shared/contract';
import type { App } from 'firebase-admin/app';

const WRITE_ENTRIES = 'https://logging.googleapis.com/v2/entries:write';
const ENTRIES_IN_A_REQUEST = 500;
const TIMEOUT = 30 * SECOND;

/** Puts a command's lines in Cloud Logging as they come, beside those of the functions. */
export class CloudLog {
  private readonly unsent: string[] = [];
  private sending = Promise.resolve();

  constructor(
    private readonly app: App,
    private readonly address = WRITE_ENTRIES,
  ) {}

  write(line: string): void {
    this.unsent.push(line);
    this.sending = this.sending.then(() => this.send());
    // A failure must not stop the endings. `close` reports it.
    this.sending.catch(() => undefined);
  }

  async close(): Promise<void> {
    await this.sending.catch((error: unknown) => {
      throw new Fault(
        `The endings are stored, but Cloud Logging did not take them: ${messageOf(error)}. ` +
          `You need roles/logging.logWriter. Keep these lines with your backups:\n${this.unsent.join('\n')}`,
      );
    });
  }

  private async send(): Promise<void> {
    const entries = this.unsent
      .slice(0, ENTRIES_IN_A_REQUEST)
      .map((line) => ({ severity: 'INFO', jsonPayload: JSON.parse(line) as unknown }));
    if (entries.length === 0) return;
    const logName = `projects/${this.app.options.projectId}/logs/porchlight-commands`;
    const { status } = await fetch(this.address, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...(await adminHeaders(this.app, undefined)) },
      body: JSON.stringify({ logName, resource: { type: 'global' }, entries }),
      signal: AbortSignal.timeout(TIMEOUT),
    });
    if (status !== 200) throw new Error(`it answered ${status}`);
    this.unsent.splice(0, entries.length);
  }
}
