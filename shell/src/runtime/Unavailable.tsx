import { Button, Container } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import styles from './Unavailable.module.css';
import type { FailedView } from './view';

interface UnavailableProps {
  view: FailedView;
  busy: boolean;
  onRetry(): void;
}

export function Unavailable({ view, busy, onRetry }: UnavailableProps): ReactElement {
  const retry = (
    <Button aria-disabled={busy} onClick={onRetry}>
      Try again
    </Button>
  );
  if (!view.snapshot) {
    return (
      <Container className={styles.alone}>
        <div role="alert">
          <h1>This page did not load</h1>
          <p>Check your connection, or give it a moment. The rest of the site still works.</p>
        </div>
        {retry}
      </Container>
    );
  }
  return (
    <>
      <div className={styles.banner}>
        <Container>
          <p role="alert">
            <strong>This page did not load fully.</strong> You can read it, but its forms and
            controls will not respond yet.
          </p>
          {retry}
        </Container>
      </div>
      {/* The markup is our own prerendered page, from this origin. */}
      <div data-part={view.part} dangerouslySetInnerHTML={{ __html: view.snapshot.html }} />
    </>
  );
}
