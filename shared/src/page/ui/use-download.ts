import { useEffect, useEffectEvent, useState } from 'react';
import { withDeadline } from '../../both/contract/deadline';
import { useRetry } from './use-retry';

export interface Progress {
  state: 'ready' | 'loading' | 'failed';
  /** For "Try again". It does nothing unless the download has failed. */
  retry(): void;
}

/**
 * Downloads what a screen that is on show still lacks. `missing` names that, and is empty once
 * `load` has stored it. So what arrives after the deadline is still shown.
 */
export function useDownload(
  missing: string,
  load: () => Promise<void>,
  askForMs?: number,
): Progress {
  const [failed, setFailed] = useState<string>();
  const state = !missing ? 'ready' : missing === failed ? 'failed' : 'loading';
  const retry = (): void => setFailed(undefined);
  const attempt = (): void => void withDeadline(load()).catch(() => setFailed(missing));

  const start = useEffectEvent(attempt);
  useEffect(() => {
    if (state === 'loading') start();
  }, [missing, state]);
  useRetry(state !== 'ready', state === 'failed' ? retry : attempt, askForMs);
  return { state, retry };
}
