import type { Request } from 'firebase-functions/v2/https';
import { SIZES } from '../limits';

function isPlainData(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (depth > SIZES.nesting || '@type' in value || Object.hasOwn(value, '__proto__')) return false;
  return Object.values(value).every((child) => isPlainData(child, depth + 1));
}

/**
 * Says why a request is not a callable's. The Functions SDK must never see such a request: it logs
 * the body, password included, when `data` is missing or holds an `@type` that it does not know.
 */
export function protocolFault(request: Request): { status: number; reason: string } | undefined {
  const body: unknown = request.body;
  const refuse = (reason: string, status = 400): { status: number; reason: string } => ({
    status,
    reason,
  });

  if (request.method !== 'POST') return refuse('wrong-method');
  if (request.rawBody?.length > SIZES.callableBody) return refuse('too-large', 413);
  if (!request.is('application/json')) return refuse('not-json');
  if (Object.keys(body ?? {}).join() !== 'data') return refuse('no-data-envelope');
  if (!isPlainData(body, 0)) return refuse('not-plain-data');
  return undefined;
}
