import { callFunction } from '@porchlight/shared/firebase';
import type { Authorisation } from '../addresses/authorise-address';
import { addressWithCode, answers } from '../addresses/return-address';
import type { AssistantProfile } from '../assistant';
import { accepted, Problem } from '../requests/problem';

/** Authorises the locations, and gives the address that hands the code to the assistant. */
export async function giveConsent(
  { callables }: AssistantProfile,
  { handle, recipient, session }: Authorisation,
  locations: string[],
): Promise<string> {
  const proof = session?.proof ? { proof: session.proof } : {};
  const reply = accepted(
    await callFunction(callables.consent, { userId: handle, locations, ...proof }),
  );
  // A backend that issues no fresh code sends no address: there the handle is the code.
  const address = reply.redirect ?? addressWithCode(recipient, handle);
  if (!answers(recipient, address)) throw new Problem('unknownRedirect');
  return address;
}
