import { useCallback, useEffect, useRef, useState } from 'react';
import { noteAnswered } from '../progress';
import { isConnected } from './is-connected';
import { leaveFor } from './leave';
import type { Recipient } from './return-address';

export interface Answer {
  recipient: Recipient;
  address: string;
  hasCode?: boolean;
}

interface WayOut {
  leave(answer: Answer): void;
  /** An answer that waits for a connection. */
  waiting?: Answer;
}

/** Returns to the assistant, but not into the browser's error page. */
export function useWayOut(): WayOut {
  const [waiting, setWaiting] = useState<Answer>();
  const isLeaving = useRef(false);

  const leave = useCallback(async (answer: Answer): Promise<void> => {
    if (isLeaving.current) return;
    isLeaving.current = true;
    const canLeave = await isConnected();
    // Once only: an assistant that redeems a code a second time ends the link.
    isLeaving.current = canLeave && answer.hasCode === true;
    setWaiting(canLeave ? undefined : { ...answer });
    if (!canLeave) return;
    noteAnswered(answer.recipient);
    leaveFor(answer.address);
  }, []);

  useEffect(() => {
    // Not for a Cancel: by then the customer may have thought better of it.
    if (!waiting?.hasCode) return;
    const retry = (): void => void leave(waiting);
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [waiting, leave]);

  return { leave, waiting };
}
