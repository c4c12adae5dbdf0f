import type { Caller } from '../http/caller';
import type { PasswordCheck } from '../identity/identity';
import { MINUTE } from '../limits';
import type { Call } from './call';
import { countAttempt, type Limit } from './rate-limit';
import { Turns } from './turns';

// An attempt counts as wrong until it proves right. Taking turns keeps a burst of right passwords
// from one address below the limit.
const turns = new Turns(4);

/** One stranger, even over both IPv4 and IPv6, is stopped by the first two before filling the third. */
function limitsFor(email: string, { address, lastHop }: Caller): Limit[] {
  return [
    { name: 'email-and-address', subject: [email, address], attempts: 10 },
    { name: 'email-and-last-hop', subject: [email, lastHop], attempts: 30 },
    { name: 'email', subject: [email], attempts: 100 },
    { name: 'address', subject: [address], attempts: 100 },
  ].map((limit) => ({ ...limit, window: 15 * MINUTE }));
}

/** Checks a password, unless there have been too many wrong ones. An outage counts as no guess. */
export function checkPasswordWithinLimits(
  { backend, caller }: Call,
  { email, password }: { email: string; password: string },
): Promise<PasswordCheck> {
  return turns.take(caller.address, async () => {
    const takeBack = await countAttempt(backend, limitsFor(email, caller));
    let check: PasswordCheck | undefined;
    try {
      check = await backend.identity.checkPassword(email, password);
      return check;
    } finally {
      if (check?.verdict !== 'wrong' && check?.verdict !== 'disabled') await takeBack();
    }
  });
}
