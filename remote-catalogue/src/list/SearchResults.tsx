import { Button } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import type { Summary } from '../product/release-data';
import { counted } from '../product/wording';
import { SEARCH_BOX_ID } from './SearchBox';
import styles from './SearchResults.module.css';

interface Props {
  text: string;
  found: Summary[];
  /** Suggestions, for a search that finds nothing. */
  near: Summary[];
  grid: (products: Summary[]) => ReactElement;
  onClear: () => void;
}

export function SearchResults({ text, found, near, grid, onClear }: Props): ReactElement {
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
      {near.length > 0 && <h3 className={styles.near}>These come closest</h3>}
      {found.length + near.length > 0 ? (
        grid([...found, ...near])
      ) : (
        <p className={styles.empty}>Try the start of a model’s code, or fewer words.</p>
      )}
    </section>
  );
}
