import { useCallback, useRef, useState } from 'react';
import type { Recipient } from '../../../both/link-kit/return-address';
import { useRetry } from '../../ui/use-retry';
import { noteAnswered } from '../progress';
import { isConnected } from './is-connected';
import { leaveFor } from './leave';

/** Something may block just our probe, so a visitor who insists is let go. */
const MOST_REFUSALS = 2;

export interface Answer {
  recipient: Recipient;
  address: string;
  /** Set if the address has a code. */
  expiresAt?: number;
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
  const refusals = useRef(0);

  const leave = useCallback(async (answer: Answer, isUnasked = false): Promise<void> => {
    const { recipient, address, expiresAt } = answer;
    if (expiresAt && expiresAt <= Date.now()) return setWaiting(undefined);
    if (isLeaving.current) return;
    isLeaving.current = true;
    // A Cancel is final at once, so that no consent can follow it.
    if (!expiresAt) noteAnswered(recipient);
    const insists = !isUnasked && refusals.current++ >= MOST_REFUSALS && navigator.onLine;
    const canLeave = insists || (await isConnected());
    // Once only: an assistant that redeems a code a second time ends the link.
    isLeaving.current = canLeave && expiresAt !== undefined;
    if (!canLeave) return isUnasked ? undefined : setWaiting({ ...answer });
    setWaiting(undefined);
    if (expiresAt) {
      noteAnswered(recipient);
      // Where storage is blocked, only this keeps a reload from sending the code again.
      history.replaceState(null, '');
    }
    leaveFor(address);
  }, []);

  // A code goes on by itself, until `leave` finds that it has expired.
  const hasCode = waiting?.expiresAt !== undefined;
  useRetry(hasCode, () => waiting && void leave(waiting, true), Infinity);

  return { leave, waiting };
}
