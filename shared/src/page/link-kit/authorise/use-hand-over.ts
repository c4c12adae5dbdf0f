import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { isRecord } from '../../../both/contract/is-record';
import { answers, type Recipient } from '../../../both/link-kit/return-address';
import { useLinkSetting } from '../link-context';

const SHOWN_FOR_MS = 1200;
/** A little under the backend's, so that the assistant has time to redeem it. */
const CODE_LIFETIME_MS = 9 * 60_000;

interface HandOver {
  stage?: 'linked' | 'expired';
  /** Takes the assistant's address with the code, and leaves for it in a moment. */
  begin(address: string): void;
  /** Leaves at once. */
  close(): void;
}

interface WaitingAnswer {
  address: string;
  expiresAt: number;
}

function answerIn(state: unknown, recipient: Recipient): WaitingAnswer | undefined {
  const answer = isRecord(state) ? (state.answer as WaitingAnswer | undefined) : undefined;
  return answer && answers(recipient, answer.address) ? answer : undefined;
}

/** The code waits in history state, so that it still goes on after a reload, or Back and Forward. */
export function useHandOver(recipient: Recipient | undefined, onExpired: () => void): HandOver {
  const { pathname, leave } = useLinkSetting();
  const { search, state } = useLocation();
  const navigate = useNavigate();
  const [now, setNow] = useState(Date.now);
  const answer = recipient && answerIn(state, recipient);
  const close = (): void => answer && leave({ ...answer, recipient: recipient });

  const goOn = useEffectEvent(close);
  const expire = useEffectEvent((at: number) => {
    setNow(at);
    onExpired();
  });
  useEffect(() => {
    if (!answer) return;
    const { expiresAt } = answer;
    const timers = [
      setTimeout(goOn, SHOWN_FOR_MS),
      setTimeout(() => expire(expiresAt), expiresAt - Date.now()),
    ];
    return () => timers.forEach(clearTimeout);
  }, [answer]);

  return {
    stage: answer && (answer.expiresAt > now ? 'linked' : 'expired'),
    begin(address) {
      const waiting = { address, expiresAt: Date.now() + CODE_LIFETIME_MS };
      void navigate({ pathname, search }, { state: { ...state, answer: waiting }, replace: true });
    },
    close,
  };
}
