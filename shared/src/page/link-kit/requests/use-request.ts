import { startTransition, useCallback, useEffect, useRef, useState } from 'react';
import { withDeadline } from '../../../both/contract/deadline';
import { problemOf, type Problem } from './problem';

/** Covers fetching Firebase's code as well as the call, which has a shorter limit of its own. */
const PATIENCE_MS = 14_000;

export interface Request {
  pending: boolean;
  problem?: Problem;
  setProblem(problem: Problem | undefined): void;
  /** Ignored while another is pending. A result that comes too late never reaches `onDone`. */
  send<Result>(work: () => Promise<Result>, onDone?: (result: Result) => void): Promise<void>;
}

/** One request at a time, which always ends in a result or a problem. */
export function useRequest(): Request {
  const [pending, setPending] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  // State alone would let a second press through before the next render.
  const isSending = useRef(false);
  const isShown = useRef(false);

  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);

  const send = useCallback<Request['send']>(async (work, onDone) => {
    if (isSending.current) return;
    isSending.current = true;
    // As a transition, this is drawn while the request is on its way, and not before it leaves.
    startTransition(() => {
      setProblem(undefined);
      setPending(true);
    });
    try {
      const result = await withDeadline(work(), PATIENCE_MS);
      if (isShown.current) onDone?.(result);
    } catch (error) {
      setProblem(problemOf(error));
    } finally {
      isSending.current = false;
      setPending(false);
    }
  }, []);

  return { pending, problem, setProblem, send };
}
