import { SIZES, type OldLink } from '@porchlight/functions';
import { habitsOf } from '@porchlight/local';
import type { Config } from '@porchlight/shared/config';
import { Fault, type Assistant } from '@porchlight/shared/contract';
import { squashed } from '@porchlight/shared/files';
import type { Cells } from './columns';
import { locationIdsIn } from './location-list';

// No fault here quotes a cell: where columns have slipped, any of them may be the token.

const LONGEST_TOKEN = 8192;
const LONGEST_USER_ID = 128;

/** What exports write for "no value". Stored as a token, it would be one that anybody can guess. */
const PLACEHOLDER =
  /^([^\p{L}\p{N}]*|\\N|[<[(]?(null|nil|none|n\/a|nan|undefined|redacted|hidden)[>\])]?)$/iu;
/** A rounded number, a formula's error, or the wrapping that guards a cell against formulas. */
const SPREADSHEET_DAMAGE = /^(\d(?:[.,]\d+)?E\+\d+|#[A-Z/0]+[!?]|#N\/A|'.*|=".*")$/i;
const MASKED = /\*{3}|\.{3}$|…/;
const EMAIL = /^[^@]+@[^@]+\.[a-z]+$/i;
/** RFC 6749 allows printable ASCII. A space at either end, or a quotation mark, is a slip. */
const TOKEN = /^(?! )[ !#-~]+(?<! )$/;

function textOf(value: unknown, name: string): string {
  const text = value ?? '';
  if (typeof text !== 'string') throw new Fault(`its ${name} is not a JSON string`);
  if (PLACEHOLDER.test(text)) throw new Fault(`it has no ${name}`);
  if (SPREADSHEET_DAMAGE.test(text)) {
    throw new Fault(`a spreadsheet has changed its ${name}; import the original export`);
  }
  return text;
}

function readAssistant(value: unknown, clients: Config['assistants']): Assistant {
  const ids = Object.keys(clients);
  const assistant =
    ids.find((id) => value === clients[id]?.clientId && value !== undefined) ??
    ids.find((id) => id === squashed(value)) ??
    ids.find((id) => habitsOf(id).otherNames.includes(squashed(value)));
  if (assistant) return assistant;
  throw new Fault(`its assistant is not ${ids.join(', ')} or a client id in the config`);
}

function readUserId(value: unknown): string {
  const id = textOf(Number.isSafeInteger(value) ? String(value) : value, 'user id').trim();
  if (EMAIL.test(id)) throw new Fault("its user id is an email address, not Firebase Auth's uid");
  if (id.length > LONGEST_USER_ID || /[\p{C}"]/u.test(id)) {
    throw new Fault(`its user id has a stray sign, or more than ${LONGEST_USER_ID} characters`);
  }
  return id;
}

function readToken(value: unknown): string {
  const token = textOf(value, 'token');
  if (MASKED.test(token)) throw new Fault('its token is masked or cut short');
  if (token.length > LONGEST_TOKEN)
    throw new Fault(`its token is over ${LONGEST_TOKEN} characters`);
  if (!TOKEN.test(token)) {
    throw new Fault('its token has a quotation mark, a space at one end or a sign outside ASCII');
  }
  return token;
}

function readLocations(value: unknown): string[] {
  const ids = locationIdsIn(value).map((id) => textOf(id, 'location id'));
  if (ids.length === 0) throw new Fault('it has no locations');
  if (ids.length > SIZES.locations) throw new Fault(`it has over ${SIZES.locations} locations`);
  if (ids.some((id) => id.length > SIZES.id || /[\p{C}/]/u.test(id))) {
    throw new Fault(`a location id has a slash, a hidden sign or over ${SIZES.id} characters`);
  }
  return ids;
}

/** Throws a Fault that says what is wrong with the row. The token is taken exactly, or not at all. */
export function readOldLink(cells: Cells, clients: Config['assistants']): OldLink {
  return {
    assistant: readAssistant(cells.assistant, clients),
    userId: readUserId(cells.userId),
    token: readToken(cells.token),
    locations: readLocations(cells.locations),
  };
}
