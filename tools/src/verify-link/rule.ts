import { Fault } from '@porchlight/shared/fault';
import { summaryOf, type Reply } from '../oauth-client/site-request';
import type { Player } from './player';

export interface Rule {
  /** Stable, so that a script or a bug report can name the rule. */
  id: string;
  says: string;
  remedy: string;
  /** When it fails, later rules could only repeat that failure, so the run stops. */
  essential?: boolean;
  appliesTo?: (player: Player) => boolean;
  /** Throws a Fault that says what was seen. That text must hold no code, token or secret. */
  check: (player: Player) => Promise<void> | void;
}

export function demand(condition: unknown, seenOtherwise: string): asserts condition {
  if (!condition) throw new Fault(seenOtherwise);
}

/** `expected` is a status and an error code, such as "400 invalid_grant". */
export function demandReply(reply: Reply, expected: string, request: string): void {
  const seen = summaryOf(reply);
  demand(seen === expected, `${request} was answered with ${seen}, not ${expected}`);
}
