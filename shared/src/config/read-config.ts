import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseJsonFile } from '../files/json-file';
import { Fault } from '../contract/fault';
import { describeIssues } from './describe-issues';
import { SAMPLE_LOGO } from './logo';
import { configSchema, type Config } from './schema';

/** Checks config values, and resolves their paths against `folder`. Lists all faults together. */
export function resolveConfig(
  values: unknown,
  {
    folder,
    packageRoot = folder,
    name = 'The config',
  }: { folder: string; packageRoot?: string; name?: string },
): Config {
  const parsed = configSchema.safeParse(values, { reportInput: true });
  if (!parsed.success) throw Fault.listing(`${name} has faults:`, describeIssues(parsed.error));

  const missing: string[] = [];
  const locate = (key: string, path: string): string => {
    const full = resolve(folder, path);
    if (!existsSync(full)) missing.push(`${key}: there is nothing at ${full}`);
    return full;
  };
  const { brand, content } = parsed.data;
  const logo = brand.logo ? locate('brand.logo', brand.logo) : SAMPLE_LOGO;
  const located = Object.entries(content).map(([key, path]) => [
    key,
    locate(`content.${key}`, path),
  ]);
  if (missing.length > 0) throw Fault.listing(`${name} has faults:`, missing);

  return {
    ...parsed.data,
    brand: { ...brand, legalName: brand.legalName ?? brand.name, logo },
    content: Object.fromEntries(located),
    packageRoot,
  };
}

export function readConfig(file: string, packageRoot?: string): Config {
  if (!existsSync(file)) throw new Fault(`There is no config file at ${file}`);
  const values = parseJsonFile(readFileSync(file), file);
  return resolveConfig(values, { folder: dirname(resolve(file)), packageRoot, name: file });
}
