import { Button, type Progress } from '@porchlight/shared/ui';
import { useRef, type ReactElement } from 'react';
import styles from './Waiting.module.css';
import { useText } from './words';

/** Stands in for models that have not arrived. */
export function Waiting({ state, retry }: Progress): ReactElement {
  const words = useText();
  const panel = useRef<HTMLDivElement>(null);
  const tryAgain = (): void => {
    // The button is about to go, and the keyboard must keep its place.
    panel.current?.focus({ preventScroll: true });
    retry();
  };
  return (
    <div ref={panel} tabIndex={-1} className={styles.waiting}>
      <p role="status">{words(state === 'failed' ? 'modelsFailed' : 'modelsLoading')}</p>
      {state === 'failed' && (
        <Button variant="secondary" onClick={tryAgain}>
          {words('tryAgain')}
        </Button>
      )}
    </div>
  );
}
