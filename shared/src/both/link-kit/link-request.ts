import type { LinkRequest } from '../contract/callables';
import type { AssistantClient } from '../contract/site';
import { addressWithError, type OAuthError } from './return-address';

export type RequestFault =
  'repeatedParameter' | 'unknownRedirect' | 'unknownClient' | 'missingState';

export type RequestReading =
  | { kind: 'valid'; request: LinkRequest }
  /** No assistant sent the visitor here. */
  | { kind: 'absent' }
  /** The sender cannot be trusted with a redirect, so only the visitor is told. */
  | { kind: 'refused'; fault: RequestFault }
  /** The sender is known, and gets an OAuth error at this address. */
  | { kind: 'unsupported'; returnTo: string };

const PARAMETERS = [
  'redirect_uri',
  'state',
  'client_id',
  'response_type',
  'scope',
  'code_challenge',
  'code_challenge_method',
] as const;

type Parameter = (typeof PARAMETERS)[number];

const S256_CHALLENGE = /^[\w-]{43}$/;

function unsupportedBecause(request: LinkRequest, responseType = 'code'): OAuthError | undefined {
  if (responseType !== 'code') return 'unsupported_response_type';
  const { codeChallenge, codeChallengeMethod } = request;
  if (!codeChallenge && !codeChallengeMethod) return undefined;
  const isS256 = codeChallengeMethod === 'S256' && S256_CHALLENGE.test(codeChallenge ?? '');
  return isS256 ? undefined : 'invalid_request';
}

/** Reads the login page's query by RFC 6749: an empty parameter is absent, an unknown one ignored. */
export function readLinkRequest(search: string, client: AssistantClient): RequestReading {
  const query = new URLSearchParams(search);
  const valuesOf = (name: Parameter): string[] => query.getAll(name).filter(Boolean);
  const valueOf = (name: Parameter): string | undefined => valuesOf(name)[0];
  const refused = (fault: RequestFault): RequestReading => ({ kind: 'refused', fault });

  if (!PARAMETERS.some(valueOf)) return { kind: 'absent' };
  if (PARAMETERS.some((name) => valuesOf(name).length > 1)) return refused('repeatedParameter');

  const redirectUri = valueOf('redirect_uri');
  const clientId = valueOf('client_id');
  const state = valueOf('state');
  if (!redirectUri || !client.redirectUris.includes(redirectUri)) return refused('unknownRedirect');
  if (clientId && clientId !== client.clientId) return refused('unknownClient');
  if (!state) return refused('missingState');

  const optional = {
    clientId,
    scope: valueOf('scope'),
    codeChallenge: valueOf('code_challenge'),
    codeChallengeMethod: valueOf('code_challenge_method'),
  };
  // The callable protocol would send an undefined field as null.
  const given = Object.entries(optional).filter(([, value]) => value !== undefined);
  const request: LinkRequest = { redirectUri, state, ...Object.fromEntries(given) };

  const error = unsupportedBecause(request, valueOf('response_type'));
  if (error) return { kind: 'unsupported', returnTo: addressWithError(request, error) };
  return { kind: 'valid', request };
}
