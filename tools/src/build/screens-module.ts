import { join } from 'node:path';
import type { PartDefinition } from '@porchlight/shared/contract/part-definition';

export interface ScreenEntry {
  name: string;
  paths: string[];
  file: string;
}

export function screenEntries(definition: PartDefinition, partFolder: string): ScreenEntry[] {
  return Object.entries(definition.screens).map(([name, { paths, module }]) => ({
    name,
    paths,
    file: join(partFolder, module),
  }));
}

/** The source of `@porchlight/screens`: a `BundledScreen` for each screen, each in its own chunk. */
export function screensModule(screens: ScreenEntry[]): string {
  const quote = JSON.stringify;
  const entries = screens.map(({ name, paths, file }) => {
    const load = `() => import(/* webpackChunkName: ${quote(name)} */ ${quote(file)})`;
    return `{ name: ${quote(name)}, paths: ${quote(paths)}, load: ${load} }`;
  });
  return `export const screens = [${entries.join(',\n')}];\n`;
}
