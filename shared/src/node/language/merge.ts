import { DEFAULT_LANGUAGE, widerForms } from '../../both/contract/choose-language';
import type { Language } from '../../both/language/language';
import type { Messages } from './check-messages';
import type { MessageFile } from './message-folder';

const RIGHT_TO_LEFT_SCRIPTS = ['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm'];

export function englishIn(files: MessageFile[]): Messages {
  const english = files.filter(({ tag }) => tag === DEFAULT_LANGUAGE);
  return Object.assign({}, ...english.map(({ entries }) => entries)) as Messages;
}

/** A text comes from the narrowest language that has it: de-AT, then de, then English. */
export function merged(tag: string, files: MessageFile[]): Language {
  const layers = [DEFAULT_LANGUAGE, ...widerForms(tag).reverse()].flatMap((form) =>
    files.filter((file) => file.tag === form).map(({ entries }) => entries),
  );
  const { script = '' } = new Intl.Locale(tag).maximize();
  return {
    version: 1,
    tag,
    direction: RIGHT_TO_LEFT_SCRIPTS.includes(script) ? 'rtl' : 'ltr',
    messages: Object.assign({}, ...layers) as Messages,
  };
}
