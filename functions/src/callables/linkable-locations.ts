import type { Location } from '@porchlight/shared/contract';
import { offeredLocations } from '../links/locations';
import type { Call } from './call';

/** What the user can choose from. If that is nothing, the call's log line says why. */
export async function linkableLocations(
  { backend, facts }: Call,
  reader: { userId: string; handle: string },
): Promise<Record<string, Location>> {
  const locations = await backend.locations.ofUser(reader.userId);
  const offered = offeredLocations(locations, { ...reader, roles: backend.policy.roles });
  if (Object.keys(offered).length === 0) {
    const isMember = [...locations.values()].some(({ userDetails }) =>
      Object.hasOwn(userDetails, reader.userId),
    );
    facts.reason = isMember ? 'no-linkable-role' : 'no-role';
  }
  return offered;
}
