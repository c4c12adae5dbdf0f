import { Fault } from '@porchlight/shared/contract';
import type { Kind, Records } from './records';

const FORMAT = 1;

/** A record as both stores keep it. The two fields that they index are lifted out of `data`. */
export interface Envelope {
  format: number;
  userId?: string;
  expiresAt?: number;
  data: object;
}

export function seal(record: Records[Kind]): Envelope {
  const { userId, expiresAt, ...data } = record as Pick<Envelope, 'userId' | 'expiresAt'>;
  return { format: FORMAT, userId, expiresAt, data };
}

/** A record of a later format is an outage, never a missing record: that would end a link. */
export function unseal<K extends Kind>(kind: K, envelope: Envelope): Records[K] {
  const { format, data, userId, expiresAt } = envelope;
  if (format !== FORMAT) {
    throw new Fault(
      `A record in ${kind} has format ${format}, and this version reads format ${FORMAT}. ` +
        'Use the version that wrote it, or a later one.',
    );
  }
  return {
    ...data,
    ...(userId !== undefined && { userId }),
    ...(expiresAt !== undefined && { expiresAt }),
  } as Records[K];
}
