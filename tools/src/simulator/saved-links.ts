import { join } from 'node:path';
import { readStored, replaceJson } from '../workspace/files';
import type { Authorization } from '../oauth-client/authorization';
import type { Tokens } from '../oauth-client/oauth-client';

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

interface Saved {
  format: 1;
  links: SimulatedLink[];
}

/** The simulator's links, newest first, in a file so that they survive a restart. */
export class SavedLinks {
  private readonly file: string;
  private links: SimulatedLink[];

  constructor(dataDir: string) {
    this.file = join(dataDir, 'simulator.json');
    this.links = readStored<Saved>(this.file)?.links ?? [];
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
    replaceJson(this.file, { format: 1, links: this.links } satisfies Saved);
  }
}
