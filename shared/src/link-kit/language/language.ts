import type english from '../messages/en.json';

/** The texts that the kit shows but each remote words for itself. */
export const ASSISTANT_KEYS = [
  'title',
  'startHelp',
  'chooseLocations',
  'assistantPrivacy',
] as const;

export type MessageKey = Exclude<keyof typeof english, 'version'> | (typeof ASSISTANT_KEYS)[number];

/** A release holds one of these for each language, complete. */
export interface Language {
  version: 1;
  tag: string;
  direction: 'ltr' | 'rtl';
  messages: Record<string, string>;
}

export interface LanguageIndex {
  version: 1;
  tags: string[];
}

export const LANGUAGE_INDEX = 'data/languages.json';

export function languageFile(tag: string): string {
  return `data/messages/${tag}.json`;
}

export const PLACEHOLDER = /\{([^{}]*)\}/g;

/** Fills placeholders in one pass, so that a value which looks like one stays as it is. */
export function fillIn(message: string, values: Record<string, string>): string {
  return message.replace(PLACEHOLDER, (whole, name: string) => values[name] ?? whole);
}
