import { createContext, useContext } from 'react';
import type { ScreenContext } from '../../both/contract/screen';
import { useText as useAnyText, type Language, type Words } from '../../both/language';
import type { MessageKey } from '../../both/link-kit/message-keys';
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

export const LinkContext = createContext<LinkSetting | undefined>(undefined);

export function useLinkSetting(): LinkSetting {
  const setting = useContext(LinkContext);
  if (!setting) throw new Error('A link component is outside a link screen');
  return setting;
}

/** The texts in the visitor's language. A remote names its own keys in `Key`. */
export const useText: <Key extends string = MessageKey>() => Words<Key> = useAnyText;
