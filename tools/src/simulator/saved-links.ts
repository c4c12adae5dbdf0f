import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Fault } from '@porchlight/shared/fault';
import { parseJsonFile } from '@porchlight/shared/files/json-file';
import type { Authorization } from '../oauth-client/authorization';
import type { Tokens } from '../oauth-client/oauth-client';
import { asObject } from '../oauth-client/site-request';

const FORMAT_VERSION = 1;
const KEPT_WITHOUT_TOKENS = 20;

export type LinkStatus = 'waiting' | 'linked' | 'cancelled' | 'failed' | 'unlinked' | 'ended';

export interface Step {
  title: string;
  succeeded: boolean;
  detail: string;
  /** The request and its reply in brief, such as "POST /oauth/token → 200". */
  exchange?: string;
}

/** One attempt to link, as the assistant sees it. */
export interface SimulatedLink {
  id: string;
  startedAt: string;
  authorization: Authorization;
  status: LinkStatus;
  steps: Step[];
  tokens?: Tokens;
  account?: string;
}

/** The simulator's links, newest first, in a file so that they survive a restart. */
export class SavedLinks {
  private readonly file: string;
  private links: SimulatedLink[] = [];

  constructor(dataDir: string) {
    this.file = join(dataDir, 'simulator.json');
    if (!existsSync(this.file)) return;
    const { version, links } = asObject(parseJsonFile(readFileSync(this.file), this.file));
    if (version !== FORMAT_VERSION || !Array.isArray(links)) {
      throw new Fault(
        `${this.file} is not in format ${FORMAT_VERSION}. Delete it to empty the simulator.`,
      );
    }
    this.links = links;
  }

  all(): readonly SimulatedLink[] {
    return this.links;
  }

  add(link: SimulatedLink): void {
    const forgotten = this.links.filter(({ tokens }) => !tokens).slice(KEPT_WITHOUT_TOKENS);
    this.links = [link, ...this.links.filter((earlier) => !forgotten.includes(earlier))];
    this.save();
  }

  save(): void {
    const draft = `${this.file}.new`;
    const text = JSON.stringify({ version: FORMAT_VERSION, links: this.links });
    mkdirSync(dirname(this.file), { recursive: true });
    writeFileSync(draft, text, { mode: 0o600, flush: true });
    renameSync(draft, this.file);
  }
}
