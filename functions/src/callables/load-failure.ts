import * as z from 'zod';
import { NO_RELEASE } from '../funnel/tally';
import { MINUTE, SIZES } from '../limits';
import { redact } from '../log';
import { readPayload, type Call } from './call';
import { countAttempt } from './rate-limit';

// Not the parts and kinds of today: a shell may be released with a new one before the functions are.
const word = z.string().regex(/^[\w.-]{1,100}$/, 'must be a short name');

const reportSchema = z.object({
  part: word,
  release: word.nullable().default(null),
  trial: word.nullish().transform((trial) => trial ?? undefined),
  preview: z.literal(true).optional(),
  kind: word,
  detail: z.string().default(''),
});

/** The report is the request's log line. Only a count of it is kept. */
export async function reportLoadFailure(call: Call): Promise<{ status: 'ok' }> {
  const { backend, caller, facts } = call;
  const { detail, ...report } = readPayload(reportSchema, call.data);
  await countAttempt(backend, [
    { name: 'reports', subject: [caller.address], attempts: 20, window: MINUTE },
    { name: 'reports-last-hop', subject: [caller.lastHop], attempts: 200, window: MINUTE },
  ]);

  const { part, release, trial, preview } = report;
  if (Object.hasOwn(backend.policy.assistants, part))
    backend.tally.count(part, { release: release ?? NO_RELEASE, trial, preview }, 'loadFailures');
  const safeDetail = redact(detail).slice(0, SIZES.failureDetail);
  Object.assign(facts, report, { detail: safeDetail, severity: 'WARNING' });
  return { status: 'ok' };
}
