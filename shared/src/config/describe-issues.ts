import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { configSchema } from './schema';

function keysAt(path: PropertyKey[]): string[] {
  let node = z.toJSONSchema(configSchema, { io: 'input' }) as z.core.JSONSchema.JSONSchema;
  for (const key of path) node = node.properties?.[String(key)] as z.core.JSONSchema.JSONSchema;
  return Object.keys(node.properties ?? {});
}

function describeUnknownKey(path: PropertyKey[], key: string): string {
  const name = [...path, key].join('.');
  if (/secret|password$/i.test(key)) return `${name}: secrets never go in the config`;
  const allowed = keysAt(path);
  const nearest = closest(key, allowed);
  const isNear = distance(key.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, key.length / 3);
  const hint = isNear ? `Did you mean "${nearest}"?` : `Allowed here: ${allowed.join(', ')}`;
  return `${name}: unknown key. ${hint}`;
}

/** One line for each fault, naming the key, what is allowed and what was found. */
export function describeIssues(error: z.ZodError): string[] {
  return error.issues.flatMap((issue) => {
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => describeUnknownKey(issue.path, key));
    }
    const found = issue.input === undefined ? '' : ` (found ${JSON.stringify(issue.input)})`;
    return `${issue.path.join('.') || 'the whole file'}: ${issue.message}${found}`;
  });
}
