import {
  finishSocialSignIn,
  signOutOfProvider,
  startSocialSignIn,
  type SocialProvider,
} from '@porchlight/shared/firebase';
import type { LinkRequest, PendingSocialLogin, SignedIn } from '../../../both/contract/callables';
import { recall } from '../../ui/tab-storage';
import type { AssistantProfile } from '../assistant';
import { callSocialLogin } from '../requests/link-calls';
import { Problem, problemOf } from '../requests/problem';

// This note lets the page know, without loading Firebase Auth, that it is being returned to.
// It stays, since Back and Forward reach the provider's page, which may then return again.
const DEPARTURE_KEY = 'link.social-departure.v1';

interface Departure {
  provider: SocialProvider;
  request: LinkRequest;
}

function noteDeparture(departure: Departure): void {
  try {
    sessionStorage.setItem(DEPARTURE_KEY, JSON.stringify(departure));
  } catch {
    // Firebase needs this storage too, so the visitor could never come back signed in.
    throw new Problem('socialUnavailable');
  }
}

/** Back from the provider's page can revive this one as it was left, still waiting. */
function pageRevived(): Promise<void> {
  return new Promise((resolve) => {
    addEventListener('pageshow', (event) => event.persisted && resolve());
  });
}

/** Leaves for the provider. If it settles at all, that is with a `Problem`. */
export async function leaveForProvider(departure: Departure, language: string): Promise<never> {
  noteDeparture(departure);
  try {
    await Promise.race([startSocialSignIn(departure.provider, language), pageRevived()]);
    throw new Problem('socialFailed');
  } catch (error) {
    throw problemOf(error, 'socialFailed');
  }
}

/** The provider that the visitor last left for, if they left with this request. */
export function providerLeftFor(request: LinkRequest): SocialProvider | undefined {
  const departure = recall<Departure>(DEPARTURE_KEY);
  const isSameRequest = JSON.stringify(departure?.request) === JSON.stringify(request);
  return isSameRequest ? departure?.provider : undefined;
}

/** The SDK's own resolver would check codes in the browser, out of reach of our limits and log. */
function pendingLoginIn(error: unknown): PendingSocialLogin {
  const { customData } = error as {
    customData?: { _serverResponse?: Partial<PendingSocialLogin['pending']> };
  };
  const { mfaPendingCredential, mfaInfo = [] } = customData?._serverResponse ?? {};
  if (!mfaPendingCredential) throw problemOf(error, 'socialFailed');
  return { pending: { mfaPendingCredential, mfaInfo } };
}

export async function completeSocialSignIn(
  assistant: AssistantProfile,
  request: LinkRequest,
): Promise<SignedIn> {
  try {
    const identity = await finishSocialSignIn().catch(pendingLoginIn);
    if (!identity) throw new Problem('socialFailed');
    const reply = await callSocialLogin(assistant, { ...identity, request });
    return { ...reply, email: reply.email ?? ('email' in identity ? identity.email : undefined) };
  } finally {
    // The sign-in lives in memory only, so a failure here leaves nothing behind.
    await signOutOfProvider().catch(() => undefined);
  }
}
