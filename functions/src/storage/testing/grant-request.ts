import type { Backend } from '../../backend/backend';
import { Tally } from '../../funnel/tally';
import { Form } from '../../oauth/form';
import type { GrantRequest } from '../../oauth/grants';
import type { Store } from '../store';

export function grantRequest(store: Store, form: string): GrantRequest {
  const backend = {
    store,
    log() {},
    now: Date.now,
    tally: new Tally(store, Date.now),
    policy: { assistants: { alexa: { redirectUris: [] } } },
    identity: { findAccount: async (userId: string) => ({ userId, credentialsChangedAt: 0 }) },
  } as unknown as Backend;
  return {
    backend,
    assistant: 'alexa',
    form: new Form(form),
    facts: {},
    arrivedAt: Date.now(),
    isOverdue: () => false,
  };
}
