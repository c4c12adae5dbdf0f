import type { Location, Member } from '@porchlight/shared/contract';

const OWNER = 1;

export type LocationMap = Map<string, Location>;

/** The maker's app owns the locations. The backend only reads them. */
export interface Locations {
  /** Holds at least those in which the user has a role. */
  ofUser(userId: string): Promise<LocationMap>;
  /** Holds at least those of `ids` that exist. */
  withIds(ids: string[]): Promise<LocationMap>;
}

function memberOf(location: Location | undefined, userId: string): Member | undefined {
  if (!location || !Object.hasOwn(location.userDetails, userId)) return undefined;
  return location.userDetails[userId];
}

function withoutPrivateFields({ role, fName, lName }: Member): Member {
  return { role, fName: fName ?? '', lName: lName ?? '' };
}

/** Those of `ids` in which the user holds one of `roles` now. */
export async function permittedLocations(
  locations: Locations,
  { userId, ids, roles }: { userId: string; ids: string[]; roles: number[] },
): Promise<string[]> {
  const found = await locations.withIds(ids);
  return ids.filter((id) => {
    const member = memberOf(found.get(id), userId);
    return member && roles.includes(member.role);
  });
}

/** What the authorise screen gets. It travels in an address, so it names no user id. */
export function offeredLocations(
  locations: LocationMap,
  { userId, handle, roles }: { userId: string; handle: string; roles: number[] },
): Record<string, Location> {
  const offered: LocationMap = new Map();
  for (const [id, location] of locations) {
    const member = memberOf(location, userId);
    if (!member || !roles.includes(member.role)) continue;

    const userDetails = { [handle]: withoutPrivateFields(member) };
    const owner = Object.values(location.userDetails).find((other) => other?.role === OWNER);
    if (owner && member.role !== OWNER) userDetails.owner = withoutPrivateFields(owner);
    offered.set(id, { name: location.name, userDetails });
  }
  return Object.fromEntries(offered);
}
