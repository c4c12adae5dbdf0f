import { Button, Container } from '@porchlight/shared/ui';
import { useState, type ReactElement } from 'react';
import styles from './Home.module.css';

export function Home(): ReactElement {
  const [isOn, setOn] = useState(false);
  return (
    <Container className={styles.page}>
      <h1>Myremote</h1>
      <p>This is a sample page. Edit src/Home.tsx, and it changes with the switch left as it is.</p>
      <Button onClick={() => setOn(!isOn)}>{isOn ? 'Switch off' : 'Switch on'}</Button>
    </Container>
  );
}
