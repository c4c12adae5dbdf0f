// What this tab knows of the requests that it has seen. It holds no password, handle or proof.
import { useEffect, useReducer } from 'react';
import type { Recipient } from '../../both/link-kit/return-address';
import { recall, remember } from '../ui/tab-storage';
import { useHydrated } from '../ui/use-hydrated';
import { useRemembered } from '../ui/use-remembered';

const PROGRESS_KEY = 'link.progress.v1';
const ANSWERED_KEY = 'link.answered.v1';
const MOST_ANSWERED = 20;

interface Progress {
  email?: string;
  /** The ticked locations, and whose they are. */
  ticks?: { account?: string; ids: string[]; endsEarlier?: boolean };
}

type Stored = Progress & { request: string };

function keyOf({ redirectUri, state }: Recipient): string {
  return JSON.stringify([redirectUri, state]);
}

function ownPart(stored: Stored | undefined, recipient: Recipient | undefined): Progress {
  return recipient && stored?.request === keyOf(recipient) ? stored : {};
}

export function useProgress(recipient: Recipient | undefined): Progress {
  return ownPart(useRemembered<Stored>(PROGRESS_KEY), recipient);
}

export function noteProgress(recipient: Recipient, changes: Progress): void {
  const before = ownPart(recall<Stored>(PROGRESS_KEY), recipient);
  remember(PROGRESS_KEY, { ...before, ...changes, request: keyOf(recipient) });
}

function answeredRequests(): string[] {
  return recall<string[]>(ANSWERED_KEY) ?? [];
}

export function noteAnswered(recipient: Recipient): void {
  const answered = [...answeredRequests(), keyOf(recipient)];
  remember(ANSWERED_KEY, answered.slice(-MOST_ANSWERED));
  remember(PROGRESS_KEY, undefined);
}

/**
 * An assistant takes one answer to a request, so a second link would only seem to succeed. The page
 * that sends the answer stays as it is while the browser leaves it, unless `check` is called.
 */
export function useAnswered(recipient: Recipient | undefined): {
  isAnswered: boolean;
  check(): boolean;
} {
  const key = recipient && keyOf(recipient);
  const hydrated = useHydrated();
  const [known, look] = useReducer(answeredRequests, undefined, answeredRequests);
  useEffect(() => {
    addEventListener('pageshow', look);
    return () => removeEventListener('pageshow', look);
  }, []);
  return {
    isAnswered: hydrated && key !== undefined && known.includes(key),
    check() {
      const isAnswered = key !== undefined && answeredRequests().includes(key);
      if (isAnswered) look();
      return isAnswered;
    },
  };
}
