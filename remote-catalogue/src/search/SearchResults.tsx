import { Button } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import { Waiting } from '../components/Waiting';
import { useText } from '../components/words';
import type { Summary } from '../product/release-data';
import { SEARCH_BOX_ID } from './SearchBox';
import styles from './SearchResults.module.css';
import type { Search } from './use-search';

export const RESULTS_ID = 'results-title';

interface Props extends Search {
  grid: (products: Summary[]) => ReactElement;
}

export function SearchResults({ text, results, progress, change, grid }: Props): ReactElement {
  const words = useText();
  const clear = (): void => {
    change('');
    // This button is about to go, and focus must not go with it.
    document.getElementById(SEARCH_BOX_ID)?.focus();
  };
  const { found = [], near = [] } = results ?? {};
  const models = words(found.length > 0 ? 'models' : 'noModels', { count: found.length });
  return (
    <section aria-labelledby={RESULTS_ID} className={styles.results}>
      <header className={styles.heading}>
        <h2 id={RESULTS_ID}>
          {words(results ? 'results' : 'searching', { models, text: text.trim() })}
        </h2>
        <Button variant="secondary" onClick={clear}>
          {words('clearSearch')}
        </Button>
      </header>
      {near.length > 0 && <h3 className={styles.near}>{words('closest')}</h3>}
      {!results ? (
        <Waiting {...progress} />
      ) : found.length + near.length > 0 ? (
        grid([...found, ...near])
      ) : (
        <p className={styles.empty}>{words('searchHint')}</p>
      )}
    </section>
  );
}
