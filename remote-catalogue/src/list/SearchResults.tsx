import { Button } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import { useWords } from '../components/words';
import type { Summary } from '../product/release-data';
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
  const words = useWords();
  const clear = (): void => {
    onClear();
    // This button is about to go, and focus must not go with it.
    document.getElementById(SEARCH_BOX_ID)?.focus();
  };
  const models = words(found.length > 0 ? 'models' : 'noModels', { count: found.length });
  return (
    <section aria-labelledby="results-title" className={styles.results}>
      <header className={styles.heading}>
        <h2 id="results-title">{words('results', { models, text: text.trim() })}</h2>
        <Button variant="secondary" onClick={clear}>
          {words('clearSearch')}
        </Button>
      </header>
      {near.length > 0 && <h3 className={styles.near}>{words('closest')}</h3>}
      {found.length + near.length > 0 ? (
        grid([...found, ...near])
      ) : (
        <p className={styles.empty}>{words('searchHint')}</p>
      )}
    </section>
  );
}
