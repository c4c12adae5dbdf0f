import { callFunction } from '@porchlight/shared/firebase';
import type {
  Consent,
  Consented,
  PasswordLogin,
  PendingSocialLogin,
  SignedIn,
  SocialLogin,
} from '../../../both/contract/callables';
import type { AssistantProfile } from '../assistant';
import { accepted } from './problem';

export async function callLogin(
  { id, callables }: AssistantProfile,
  payload: PasswordLogin,
): Promise<SignedIn> {
  if (callables) return accepted(await callFunction(callables.password, payload));
  return accepted(await callFunction('assistantLogin', { ...payload, assistant: id }));
}

export async function callSocialLogin(
  { id, callables }: AssistantProfile,
  payload: SocialLogin | PendingSocialLogin,
): Promise<SignedIn> {
  if (callables) return accepted(await callFunction(callables.social, payload));
  return accepted(await callFunction('assistantSocialLogin', { ...payload, assistant: id }));
}

export async function callConsent(
  { id, callables }: AssistantProfile,
  payload: Consent,
): Promise<Consented> {
  if (callables) return accepted(await callFunction(callables.consent, payload));
  return accepted(await callFunction('assistantConsent', { ...payload, assistant: id }));
}
