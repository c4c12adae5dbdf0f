import type { Assistant, Shown } from '@porchlight/shared/contract';
import * as z from 'zod';
import type { Backend } from '../backend/backend';
import type { Caller } from './caller';
import type { Facts } from '../log';
import { Refused } from './refusal';

export interface Call {
  backend: Backend;
  data: unknown;
  caller: Caller;
  /** From the Authorization header, and not yet verified. */
  idToken: string | undefined;
  shown: Shown | undefined;
  facts: Facts;
}

/** A refusal names the field and its limit, and never repeats the value. */
export function readPayload<Payload>(schema: z.ZodType<Payload>, data: unknown): Payload {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;

  const [issue] = parsed.error.issues;
  const field = issue?.path.join('.') || 'data';
  const reason = issue?.path[0] === 'request' ? 'bad-request' : 'bad-input';
  throw new Refused(reason, `bad-${field}`, `${field}: ${issue?.message}`);
}

/** The assistant whose id the payload gives, if it is one of this site's. */
export function namedAssistant({ backend, data, facts }: Call): Assistant {
  const schema = z.object({ assistant: z.enum(Object.keys(backend.policy.assistants)) });
  facts.assistant = readPayload(schema, data).assistant;
  return facts.assistant;
}
