import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { Fault } from '@porchlight/shared/contract';
import { writeWhole } from './write-whole';

/** Every file under a folder, as sorted relative paths with forward slashes. */
export function listFiles(
  folder: string,
  counts: (path: string) => boolean = () => true,
): string[] {
  const under = (parent: string): string[] =>
    fs.readdirSync(parent, { withFileTypes: true }).flatMap((entry) => {
      const path = join(parent, entry.name);
      if (!counts(path)) return [];
      return entry.isDirectory() ? under(path) : path;
    });
  return under(folder)
    .filter(isFile)
    .map((file) => relative(folder, file).split(sep).join('/'))
    .sort();
}

export function isFile(path: string): boolean {
  try {
    return fs.statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Joins a path that came from outside, refusing one that leads out of the folder. */
export function inside(folder: string, path: string): string {
  const full = resolve(folder, path);
  if (!full.startsWith(resolve(folder) + sep)) throw new Fault(`"${path}" leads out of ${folder}`);
  return full;
}

export function writeFiles(folder: string, files: Iterable<[string, string | Uint8Array]>): void {
  let made: string | undefined;
  for (const [path, contents] of files) {
    const file = inside(folder, path);
    if (made !== dirname(file)) fs.mkdirSync((made = dirname(file)), { recursive: true });
    const descriptor = fs.openSync(file, 'w');
    try {
      fs.writeFileSync(descriptor, contents);
    } catch (error) {
      // Half a file would later pass for a whole one.
      fs.rmSync(file);
      throw error;
    } finally {
      fs.closeSync(descriptor);
    }
  }
}

export function replaceJson(file: string, value: unknown): void {
  writeWhole(file, JSON.stringify(value));
}

export class Damaged extends Fault {}

export function unlessDamaged<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Damaged) return undefined;
    throw error;
  }
}

/** Parses one of our own stored formats, all of which are at version 1. */
export function parseStored<Value extends { format: 1 }>(
  text: string,
  name: string,
  remedy = '',
): Value {
  let value: Value;
  try {
    value = JSON.parse(text) as Value;
  } catch {
    throw new Damaged(`${name} is damaged: it is not JSON. ${remedy}`.trim());
  }
  if (value?.format === 1) return value;
  throw new Fault(
    `${name} has format ${value?.format}, and this version reads format 1. Upgrade it.`,
  );
}

export function readStored<Value extends { format: 1 }>(
  file: string,
  remedy?: string,
): Value | undefined {
  return isFile(file) ? parseStored<Value>(fs.readFileSync(file, 'utf8'), file, remedy) : undefined;
}

export function integrityOf(contents: string | Uint8Array): string {
  return `sha256-${createHash('sha256').update(contents).digest('base64')}`;
}

/** Names these values, in this order. */
export function digestOf(...values: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const value of values) hash.update(`${Buffer.byteLength(value)} `).update(value);
  return hash.digest('hex').slice(0, 32);
}
