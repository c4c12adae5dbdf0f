import type { Consent } from '../../../both/contract/callables';
import type { Authorisation } from '../../../both/link-kit/authorise-address';
import { addressWithCode, answers } from '../../../both/link-kit/return-address';
import type { AssistantProfile } from '../assistant';
import { callConsent } from '../requests/link-calls';
import { Problem } from '../requests/problem';

/** Authorises the locations, and gives the address that hands the code to the assistant. */
export async function giveConsent(
  assistant: AssistantProfile,
  { handle, recipient, session }: Authorisation,
  choice: Pick<Consent, 'locations' | 'endEarlierLinks'>,
): Promise<string> {
  const proof = session?.proof ? { proof: session.proof } : {};
  const reply = await callConsent(assistant, { userId: handle, ...choice, ...proof });
  // A backend that issues no fresh code sends no address: there the handle is the code.
  const address = reply.redirect ?? addressWithCode(recipient, handle);
  if (!answers(recipient, address)) throw new Problem('unknownRedirect');
  return address;
}
