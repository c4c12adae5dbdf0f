import type { SiteSettings } from '@porchlight/shared/contract';
import {
  useText as useAnyText,
  wordsOf,
  type KeyOf,
  type Words,
} from '@porchlight/shared/language';
import type english from '../../content/messages/en.json';

export type ShellWords = Words<KeyOf<typeof english>>;

export function wordsFor({ language = 'en', shell, brand }: SiteSettings): ShellWords {
  return wordsOf({ tag: language, messages: shell?.messages ?? {} }, brand.name);
}

export const useText: () => ShellWords = useAnyText;
