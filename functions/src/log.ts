import { messageOf } from '@porchlight/shared/contract';

export type WriteLine = (line: string) => void;

/** What a handler adds to its request's log line. Never a password, a code or a token. */
export type Facts = Record<string, string | string[] | number | boolean | null | undefined>;

export interface Outcome {
  step: string;
  outcome: 'ok' | 'refused' | 'failed';
  reason?: string;
}

const SEVERITIES = { ok: 'INFO', refused: 'WARNING', failed: 'ERROR' };

/** One line of JSON, in the shape that Cloud Logging reads. */
export function logLine({ step, outcome, reason }: Outcome, facts: Facts): string {
  const severity = SEVERITIES[outcome];
  return JSON.stringify({ severity, step, outcome, reason, ...facts, ...(reason && { reason }) });
}

/** For text that others wrote: drops queries, link routes' parameters and token-like words. */
export function redact(text: string): string {
  return text
    .replace(/\?\S+/g, '?…')
    .replace(/\/success\/\S+/g, '/success/…')
    .replace(/[\w-]{40,}/g, '…');
}

export function describeFailure(error: unknown): string {
  return redact(messageOf(error)).slice(0, 500);
}
