import { useCallback, useEffect, useRef } from 'react';
import { leaveFor } from '../addresses/leave';

const SHOWN_FOR_MS = 1200;

/** Once there is an address with a code, leaves for it in a moment, or when the result is called. */
export function useHandOver(returnTo: string | undefined): () => void {
  const hasLeft = useRef(false);
  // Once only: an assistant that redeems the code a second time ends the link.
  const leave = useCallback((): void => {
    if (!returnTo || hasLeft.current) return;
    hasLeft.current = true;
    leaveFor(returnTo);
  }, [returnTo]);

  useEffect(() => {
    if (!returnTo) return;
    const timer = setTimeout(leave, SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [returnTo, leave]);
  return leave;
}
