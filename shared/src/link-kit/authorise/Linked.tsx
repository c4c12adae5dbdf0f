import { useCallback, useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { leaveFor } from '../addresses/leave';
import { useText } from '../link-context';
import { Actions, Card, Lead } from '../ui/Card';

const SHOWN_FOR_MS = 1200;

export function Linked({
  returnTo,
  children,
}: {
  returnTo: string;
  children: ReactNode;
}): ReactElement {
  const text = useText();
  const hasLeft = useRef(false);
  // Once only: an assistant that redeems the code a second time ends the link.
  const leave = useCallback((): void => {
    if (hasLeft.current) return;
    hasLeft.current = true;
    leaveFor(returnTo);
  }, [returnTo]);

  useEffect(() => {
    const timer = setTimeout(leave, SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [leave]);

  return (
    <Card title={text('linked')} isLinked takesFocus>
      <Lead>{text('returning')}</Lead>
      {children}
      <Actions>
        <Button onClick={leave}>{text('close')}</Button>
      </Actions>
    </Card>
  );
}
