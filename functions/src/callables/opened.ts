import { MINUTE } from '../limits';
import { namedAssistant, type Call } from './call';

const MOST_IN_A_MINUTE = 120;

// In memory, since a limit in the store would have every visitor write its proxy's one record.
let minute = { endsAt: 0, byAddress: new Map<string, number>() };

export async function reportOpened(call: Call): Promise<{ status: 'ok' }> {
  const { backend, caller, shown } = call;
  const assistant = namedAssistant(call);
  if (backend.now() >= minute.endsAt)
    minute = { endsAt: backend.now() + MINUTE, byAddress: new Map() };
  const count = (minute.byAddress.get(caller.address) ?? 0) + 1;
  minute.byAddress.set(caller.address, count);
  if (count <= MOST_IN_A_MINUTE) backend.tally.count(assistant, shown, 'opened');
  return { status: 'ok' };
}
