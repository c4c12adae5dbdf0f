import { useEffect, useRef, type ReactElement } from 'react';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import type { Answer } from '../addresses/use-way-out';
import { useLinkSetting, useText } from '../link-context';
import styles from './NoConnection.module.css';

export function NoConnection({ answer }: { answer: Answer }): ReactElement {
  const { leave } = useLinkSetting();
  const text = useText();
  const retry = useRef<HTMLButtonElement>(null);
  useEffect(() => retry.current?.focus(), [answer]);
  return (
    <div className={styles.box}>
      <Notice tone="error">{text('noConnection')}</Notice>
      <Button ref={retry} onClick={() => leave(answer)}>
        {text('tryAgain')}
      </Button>
    </div>
  );
}
