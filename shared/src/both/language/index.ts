// A part's texts: how a screen loads them, and how a component says them.
export { wordsOf, type KeyOf, type Language, type Words } from './language';
export { loadLanguage } from './load-language';
export { isSpeltAlike, spellingsOf } from './spellings';
export { TextContext, useText } from './use-text';
