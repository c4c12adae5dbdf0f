import { createContext, useContext } from 'react';
import type { ScreenContext } from '../../both/contract/screen';
import { fillIn, type Language, type MessageKey } from '../../both/link-kit/language';
import type { Answer } from './addresses/use-way-out';
import type { AssistantProfile } from './assistant';

export interface LinkSetting extends Pick<
  ScreenContext,
  'site' | 'pathname' | 'search' | 'snapshot' | 'prepare' | 'download'
> {
  assistant: AssistantProfile;
  language: Language;
  leave(answer: Answer): void;
}

export type Wording = Pick<LinkSetting, 'assistant' | 'site' | 'language'>;
export type Text<Key> = (key: Key, values?: Record<string, string>) => string;

export const LinkContext = createContext<LinkSetting | undefined>(undefined);

export function useLinkSetting(): LinkSetting {
  const setting = useContext(LinkContext);
  if (!setting) throw new Error('A link component is outside a link screen');
  return setting;
}

export function textFor({ assistant, site, language }: Wording): Text<string> {
  const names = { brand: site.brand.name, assistant: assistant.name };
  return (key, values) => fillIn(language.messages[key] ?? key, { ...names, ...values });
}

/** The texts in the visitor's language. A remote names its own keys in `Key`. */
export function useText<Key extends string = MessageKey>(): Text<Key> {
  return textFor(useLinkSetting());
}
