import {
  ENDING_FORMAT,
  ENDING_REASONS,
  ENDING_STEP,
  isDigest,
  type Ending,
} from '@porchlight/functions';
import { Fault } from '@porchlight/shared/contract';
import * as z from 'zod';

const endingSchema: z.ZodType<Ending> = z.object({
  userId: z.string().min(1),
  reason: z.enum(ENDING_REASONS),
  at: z.iso.datetime().transform((time) => Date.parse(time)),
  linkIds: z.array(z.string().refine(isDigest)),
  everyLink: z.literal(true).optional(),
  assistant: z.string().optional(),
  locations: z.array(z.string()).optional(),
});

interface Entry {
  step?: unknown;
  format?: unknown;
  /** Where Cloud Logging puts our line. */
  jsonPayload?: Entry;
}

const MENTIONS_AN_ENDING = new RegExp(`"step":\\s*"${ENDING_STEP}"`);

function parse(json: string, place: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Fault(`${place} is cut short, or is not JSON`);
  }
}

function entriesOf(log: string): [place: string, entry: unknown][] {
  if (/^\s*\[\s*[{\]]/.test(log)) {
    const entries = parse(log, 'The list of entries') as unknown[];
    return entries.map((entry, index) => [`Entry ${index + 1}`, entry]);
  }
  return log.split(/\r\n|\r|\n/).flatMap((line, index) => {
    const place = `Line ${index + 1}`;
    return MENTIONS_AN_ENDING.test(line) ? [[place, parse(line, place)]] : [];
  });
}

/** From the site's own lines, among any others, or from `gcloud logging read --format=json`. */
export function endingsInLog(log: string): Ending[] {
  return entriesOf(log).flatMap(([place, entry]) => {
    const line = (entry as Entry | null)?.jsonPayload ?? (entry as Entry | null);
    if (line?.step !== ENDING_STEP) return [];
    if (line.format !== ENDING_FORMAT) throw new Fault(`${place} has no valid "format"`);
    const { data, error } = endingSchema.safeParse(line);
    if (error) throw new Fault(`${place} has no valid "${String(error.issues[0]?.path[0])}"`);
    return [data];
  });
}
