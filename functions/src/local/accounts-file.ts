import { readFileSync } from 'node:fs';
import { Fault, messageOf, type Location } from '@porchlight/shared/contract';
import { parseJsonFile } from '@porchlight/shared/files';
import { z } from 'zod';
import { SIZES } from '../limits';

const userId = z.string().trim().min(1).max(128);

const user = z.strictObject({
  uid: userId,
  email: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[^\s@]+@[^\s@]+$/, 'must be an email address'),
  password: z.string().min(1),
  disabled: z.boolean().optional(),
  displayName: z.string().optional(),
  providers: z.array(z.enum(['google.com', 'apple.com'])).optional(),
});

const member = z.object({
  role: z.literal([1, 2, 3], 'must be the number 1 (owner), 2 (Admin) or 3 (Standard)'),
  fName: z.string().optional(),
  lName: z.string().optional(),
});

const location = z.object({ name: z.string(), userDetails: z.record(userId, member) });

const accountsFile = z.strictObject({
  users: z.array(user).default([]),
  locations: z.record(z.string().min(1).max(SIZES.id), location).default({}),
});

export type AccountEntry = z.infer<typeof user>;

export interface AccountsFile {
  users: AccountEntry[];
  locations: Record<string, Location>;
}

function repeatedUserIds(users: AccountEntry[]): string[] {
  const seen = new Set<string>();
  return users.flatMap(({ uid }, index) => {
    const isRepeat = seen.has(uid);
    seen.add(uid);
    return isRepeat ? [`users.${index}.uid: "${uid}" is listed twice`] : [];
  });
}

function readBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new Fault(`The accounts file ${file} cannot be read: ${messageOf(error)}`);
  }
}

/** Lists all of the file's faults together, and never quotes a password. */
export function readAccountsFile(file: string): AccountsFile {
  const parsed = accountsFile.safeParse(parseJsonFile(readBytes(file), file));
  const faults = parsed.success
    ? repeatedUserIds(parsed.data.users)
    : parsed.error.issues.map(
        ({ path, message }) => `${path.join('.') || 'the whole file'}: ${message}`,
      );
  if (!parsed.success || faults.length > 0) throw Fault.listing(`${file} has faults:`, faults);
  return parsed.data;
}
