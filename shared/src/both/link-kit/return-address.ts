import type { LinkRequest } from '../contract/callables';

/** Where the assistant waits for its answer, and the value by which it knows its own request. */
export type Recipient = Pick<LinkRequest, 'redirectUri' | 'state'>;

export type OAuthError = 'access_denied' | 'invalid_request' | 'unsupported_response_type';

function queryStart(redirectUri: string): string {
  return redirectUri + (redirectUri.includes('?') ? '&' : '?');
}

export function addressWithCode({ redirectUri, state }: Recipient, code: string): string {
  const query = `state=${encodeURIComponent(state)}&code=${encodeURIComponent(code)}`;
  return queryStart(redirectUri) + query;
}

export function addressWithError({ redirectUri, state }: Recipient, error: OAuthError): string {
  return `${queryStart(redirectUri)}error=${error}&state=${encodeURIComponent(state)}`;
}

/** Reads an address only if it is a registered one plus one `state`, one `code` and nothing else. */
export function readAddressWithCode(
  address: string,
  registered: readonly string[],
): (Recipient & { code: string }) | undefined {
  if (address.includes('#')) return undefined;
  for (const redirectUri of registered) {
    const start = queryStart(redirectUri);
    if (!address.startsWith(start)) continue;
    const query = new URLSearchParams(address.slice(start.length));
    const state = query.get('state');
    const code = query.get('code');
    if (state && code && [...query].length === 2) return { redirectUri, state, code };
  }
  return undefined;
}

/** Whether an address carries a code to this recipient, and to nobody else. */
export function answers(recipient: Recipient, address: string): boolean {
  return readAddressWithCode(address, [recipient.redirectUri])?.state === recipient.state;
}
