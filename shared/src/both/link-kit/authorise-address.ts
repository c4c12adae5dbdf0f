import type { EarlierLinks, SignedIn } from '../contract/callables';
import { localeQuery } from '../contract/choose-language';
import { isRecord } from '../contract/is-record';
import { authoriseRoot, type Assistant } from '../contract/parts';
import type { SocialProvider } from '../contract/site';
import { addressWithCode, readAddressWithCode, type Recipient } from './return-address';

/** Servers refuse much longer addresses, and a reload would then fail. */
const LONGEST_ADDRESS = 6000;
const ORIGIN_ALLOWANCE = 100;
const IN_HISTORY = 'in-history';

/** A sign-in that the server has accepted. */
export interface SignIn {
  reply: SignedIn;
  recipient: Recipient;
  /** The login page's query, to sign in again for the same request. */
  loginSearch: string;
  email?: string;
  provider?: SocialProvider;
}

/** Kept in history state, which a reload preserves and a copied address does not. */
export interface Session extends Pick<SignIn, 'loginSearch' | 'email' | 'provider'>, EarlierLinks {
  version: 1;
  /** The route's `{url}`. It ties the session to one handle and one request. */
  url: string;
  proof?: string;
  reference?: string;
  /** A name may be a street address, and a browser syncs, suggests and sends the addresses it visits. */
  locations: SignedIn['locations'];
}

/** What the authorise screen asks the visitor to agree to. */
export interface Authorisation {
  handle: string;
  recipient: Recipient;
  /** Absent at a copied address, which has only their ids. */
  locations?: Record<string, unknown>;
  session?: Session;
}

/** The router's `*` stops at a line's end, and JSON leaves these two as they are. */
function asOneLine(json: string): string {
  return json.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
}

/** The route with these three parameters. */
export function authorisePath(
  assistant: Assistant,
  ...parameters: [handle: string, url: string, locations: string]
): string {
  return [authoriseRoot(assistant), ...parameters.map(encodeURIComponent)].join('/');
}

/** The address has the locations' ids, and the session all else that is known of them. */
export function authoriseAddress(
  assistant: Assistant,
  { reply, recipient, loginSearch, email, provider }: SignIn,
): { address: string; session: Session } {
  const { code, proof, reference, earlierLinks, olderLinks, linkLimit } = reply;
  const locations = reply.locations ?? {};
  const url = addressWithCode(recipient, code);
  const addressWith = (lastSegment: string): string =>
    authorisePath(assistant, code, url, lastSegment) + localeQuery(loginSearch);
  const ids = Object.fromEntries(Object.keys(locations).map((id) => [id, {}]));
  const full = addressWith(asOneLine(JSON.stringify(ids)));
  return {
    address: ORIGIN_ALLOWANCE + full.length <= LONGEST_ADDRESS ? full : addressWith(IN_HISTORY),
    session: {
      version: 1,
      url,
      proof,
      reference,
      locations,
      earlierLinks,
      olderLinks,
      linkLimit,
      loginSearch,
      email,
      provider,
    },
  };
}

function parametersOf(pathname: string): string[] {
  try {
    return pathname.replace(/\/$/, '').split('/').slice(3).map(decodeURIComponent);
  } catch {
    return [];
  }
}

function parseLocations(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** The route can also be written by hand, with whole locations, as the release's own check does. */
function ifNamed(locations: Record<string, unknown>): Record<string, unknown> | undefined {
  const isNamed = (location: unknown): boolean => isRecord(location) && 'name' in location;
  return Object.values(locations).every(isNamed) ? locations : undefined;
}

function isSessionFor(url: string, state: unknown): state is Session {
  return isRecord(state) && state.version === 1 && state.url === url;
}

/**
 * Anyone can write an authorise address, so it counts only if it returns this very handle to a
 * registered address. The session, and with it the proof, applies only to the address it was for.
 */
export function readAuthorisation(
  pathname: string,
  historyState: unknown,
  registered: readonly string[],
): Authorisation | 'damagedAddress' | 'unknownRedirect' {
  const [handle, url, json, ...surplus] = parametersOf(pathname);
  if (!handle || !url || !json || surplus.length > 0) return 'damagedAddress';

  const target = readAddressWithCode(url, registered);
  if (!target) return 'unknownRedirect';
  const { code, ...recipient } = target;
  if (code !== handle) return 'damagedAddress';

  const written = parseLocations(json);
  if (json !== IN_HISTORY && !isRecord(written)) return 'damagedAddress';

  const session = isSessionFor(url, historyState) ? historyState : undefined;
  const locations = session?.locations ?? (isRecord(written) ? ifNamed(written) : undefined);
  return { handle, recipient, locations, session };
}
