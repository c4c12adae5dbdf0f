import { createContext, use } from 'react';
import type { Words } from './language';

/** A part puts this around its screens, with what `wordsOf` gives. */
export const TextContext = createContext<Words<never>>((key) => key);

/** The texts of the part that draws this component. A part names its own keys in `Key`. */
export function useText<Key extends string>(): Words<Key> {
  return use(TextContext) as Words<Key>;
}
