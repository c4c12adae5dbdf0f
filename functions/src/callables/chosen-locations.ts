import * as z from 'zod';
import type { Backend } from '../backend/backend';
import { SIZES } from '../limits';
import { permittedLocations } from '../links/locations';
import { Refused } from './refusal';

export const locationIdsSchema = z
  .array(z.string().max(SIZES.id))
  .max(SIZES.locations)
  .transform((ids) => [...new Set(ids)]);

export function refuseUnlessAll(chosen: string[], permitted: string[]): void {
  if (permitted.length === chosen.length) return;
  const refused = new Refused('location-denied');
  refused.reply.locations = chosen.filter((id) => !permitted.includes(id));
  throw refused;
}

/** The one check of a choice, on the web and in the app. */
export async function checkChosen(backend: Backend, userId: string, ids: string[]): Promise<void> {
  if (ids.length === 0) throw new Refused('no-location');
  const { roles } = backend.policy;
  refuseUnlessAll(ids, await permittedLocations(backend.locations, { userId, ids, roles }));
}
