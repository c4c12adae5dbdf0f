import { isRecord } from '../../../both/contract/is-record';

const OWNER = 1;
const BADGES: Record<string, LocationChoice['badge']> = { 2: 'roleAdmin', 3: 'roleStandard' };

export interface LocationChoice {
  id: string;
  name: string;
  /** Set for a location that someone else shares with this user. */
  ownerName?: string;
  badge?: 'roleAdmin' | 'roleStandard';
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

function isText(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== '';
}

function choiceOf(id: string, location: unknown, handle: string): LocationChoice {
  const { name, userDetails } = fieldsOf(location);
  const choice = { id, name: isText(name) ? name : id };
  const members = fieldsOf(userDetails);
  const { role } = fieldsOf(members[handle]);
  if (role === undefined || Number(role) === OWNER) return choice;

  const everyone = Object.values(members).map(fieldsOf);
  const owner = everyone.find((member) => Number(member.role) === OWNER);
  const ownerName = [owner?.fName, owner?.lName].filter(isText).join(' ');
  return { ...choice, ownerName: ownerName || undefined, badge: BADGES[Number(role)] };
}

/** The locations may come from the address, so any field may be missing or of any type. */
export function locationChoices(
  locations: Record<string, unknown>,
  handle: string,
): LocationChoice[] {
  return Object.entries(locations).map(([id, location]) => choiceOf(id, location, handle));
}
