import type english from './messages/en.json';

/** The texts that the kit shows but each remote words for itself. */
export const ASSISTANT_KEYS = [
  'title',
  'startHelp',
  'chooseLocations',
  'assistantPrivacy',
] as const;

export type MessageKey = Exclude<keyof typeof english, 'version'> | (typeof ASSISTANT_KEYS)[number];
