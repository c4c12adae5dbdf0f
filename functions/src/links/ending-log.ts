// A backup lacks the endings that came after it. The log has each one whole, to be applied again.
import { logLine } from '../log';
import type { Ending } from './ending';

export const ENDING_STEP = 'ending';
export const ENDING_FORMAT = 1;

export function endingLine({ at, ...ending }: Ending): string {
  const facts = { format: ENDING_FORMAT, at: new Date(at).toISOString(), ...ending };
  return logLine({ step: ENDING_STEP, outcome: 'ok' }, facts);
}
