import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import type { Config } from '@porchlight/shared/config';

const SHIPPED = ['en-US', 'de-DE', 'hi-IN'];

export interface Locale {
  tag: string;
  name: string;
}

function localeOf(tag: string): Locale[] {
  try {
    return [{ tag, name: new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag }];
  } catch {
    // Not a language tag. The release of the link screens is what reports such a file.
    return [];
  }
}

/** The values of `user_locale` to try: the shipped languages, and those that the maker added. */
export function offeredLocales({ content }: Config): Locale[] {
  const files = content.messages ? readdirSync(content.messages).map(parse) : [];
  const added = files
    .filter(({ ext }) => ext.toLowerCase() === '.json')
    .map(({ name }) => name)
    .filter((tag) => !SHIPPED.some((shipped) => shipped === tag || shipped.startsWith(`${tag}-`)));
  return [...SHIPPED, ...added].flatMap(localeOf);
}
