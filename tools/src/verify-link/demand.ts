import { summaryOf, type Reply } from '@porchlight/local';
import { Fault } from '@porchlight/shared/contract';

export function demand(condition: unknown, seenOtherwise: string): asserts condition {
  if (!condition) throw new Fault(seenOtherwise);
}

/** `expected` is a status and an error code, such as "400 invalid_grant". */
export function demandReply(reply: Reply, expected: string, request: string): void {
  const seen = summaryOf(reply);
  demand(seen === expected, `${request} was answered with ${seen}, not ${expected}`);
}
