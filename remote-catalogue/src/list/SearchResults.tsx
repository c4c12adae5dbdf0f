import { Button } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import type { Summary } from '../product/release-data';
import { counted } from '../product/wording';
import { SEARCH_BOX_ID } from './SearchBox';
import styles from './SearchResults.module.css';

interface Props {
  text: string;
  found: Summary[];
  grid: (products: Summary[]) => ReactElement;
  onClear: () => void;
}

export function SearchResults({ text, found, grid, onClear }: Props): ReactElement {
  const clear = (): void => {
    onClear();
    // This button is about to go, and focus must not go with it.
    document.getElementById(SEARCH_BOX_ID)?.focus();
  };
  const count = found.length > 0 ? counted(found.length, 'model') : 'No models';
  return (
    <section aria-labelledby="results-title" className={styles.results}>
      <header className={styles.heading}>
        <h2 id="results-title">{`${count} for “${text.trim()}”`}</h2>
        <Button variant="secondary" onClick={clear}>
          Clear search
        </Button>
      </header>
      {found.length > 0 ? (
        grid(found)
      ) : (
        <p className={styles.empty}>Try the start of a model’s code, or fewer words.</p>
      )}
    </section>
  );
}
