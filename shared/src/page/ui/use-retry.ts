import { useEffect, useEffectEvent } from 'react';

const ASK_EVERY_MS = 3000;

/**
 * While something is missing, calls `retry` whenever the network returns. A network that comes
 * back does not always say so, and `askForMs` is how long to try every few seconds as well.
 */
export function useRetry(isMissing: boolean, retry: () => void, askForMs = 0): void {
  const tryAgain = useEffectEvent(retry);
  useEffect(() => {
    if (!isMissing) return;
    const until = Date.now() + askForMs;
    const ask = (): void => tryAgain();
    const timer = setInterval(
      () => (Date.now() < until ? ask() : clearInterval(timer)),
      ASK_EVERY_MS,
    );
    addEventListener('online', ask);
    return () => {
      clearInterval(timer);
      removeEventListener('online', ask);
    };
  }, [isMissing, askForMs]);
}
