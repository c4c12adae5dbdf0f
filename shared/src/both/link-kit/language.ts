import type english from './messages/en.json';

export { fillIn, type Language } from '../language/language';

/** The texts that the kit shows but each remote words for itself. */
export const ASSISTANT_KEYS = [
  'title',
  'startHelp',
  'chooseLocations',
  'assistantPrivacy',
] as const;

export type MessageKey = Exclude<keyof typeof english, 'version'> | (typeof ASSISTANT_KEYS)[number];

export interface LanguageIndex {
  version: 1;
  tags: string[];
}

export const LANGUAGE_INDEX = 'data/languages.json';

export function languageFile(tag: string): string {
  return `data/messages/${tag}.json`;
}
