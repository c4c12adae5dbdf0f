import { useEffect } from 'react';
import type { Answer } from '../addresses/use-way-out';
import { useLinkSetting } from '../link-context';

const SHOWN_FOR_MS = 1200;

/** Once there is an answer with a code, leaves with it in a moment, or when the result is called. */
export function useHandOver(answer: Answer | undefined): () => void {
  const { leave } = useLinkSetting();
  useEffect(() => {
    if (!answer) return;
    const timer = setTimeout(() => leave(answer), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [answer, leave]);
  return () => answer && leave(answer);
}
