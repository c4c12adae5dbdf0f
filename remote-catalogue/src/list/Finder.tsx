import { Button } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import type { ChangeQuery } from '../components/use-query';
import { useWords } from '../components/words';
import type { Summary } from '../product/release-data';
import {
  choicesOf,
  closest,
  FACETS,
  matching,
  needsIn,
  type Facet,
  type Needs,
} from '../search/finder';
import styles from './Finder.module.css';

export const FINDER_ID = 'finder';
const CLOSEST_SHOWN = 4;

interface ChoicesProps {
  facet: Facet;
  panels: Summary[];
  needs: Needs;
  changeQuery: ChangeQuery;
}

function Choices({ facet, panels, needs, changeQuery }: ChoicesProps): ReactElement | null {
  const words = useWords();
  const choices = choicesOf(panels, facet);
  if (choices.length < 2) return null;
  return (
    <fieldset className={styles.facet}>
      <legend>{words(`finder.${facet}`)}</legend>
      {[undefined, ...choices].map((count) => {
        const isDeadEnd = matching(panels, { ...needs, [facet]: count }).length === 0;
        return (
          <label
            key={count ?? 'any'}
            className={styles.choice}
            data-dead-end={isDeadEnd || undefined}
          >
            <input
              type="radio"
              name={facet}
              value={count ?? ''}
              checked={needs[facet] === count}
              title={isDeadEnd ? words('finderDeadEnd') : undefined}
              onChange={() => changeQuery({ [facet]: count?.toString() })}
            />
            <span>{count ?? words('finderAny')}</span>
          </label>
        );
      })}
    </fieldset>
  );
}

interface Props {
  panels: Summary[];
  query: URLSearchParams;
  changeQuery: ChangeQuery;
  grid: (products: Summary[]) => ReactElement;
}

export function Finder({ panels, query, changeQuery, grid }: Props): ReactElement {
  const words = useWords();
  const needs = needsIn(query);
  const matches = matching(panels, needs);
  const reset = (): void => changeQuery(Object.fromEntries(FACETS.map((facet) => [facet, ''])));
  const outcome =
    matches.length > 0
      ? words('finderFound', { found: matches.length, count: panels.length })
      : words('finderNone');

  return (
    <>
      <div id={FINDER_ID} role="group" aria-labelledby="finder-title" className={styles.finder}>
        <h3 id="finder-title">{words('finder')}</h3>
        <div className={styles.facets}>
          {FACETS.map((facet) => (
            <Choices
              key={facet}
              facet={facet}
              panels={panels}
              needs={needs}
              changeQuery={changeQuery}
            />
          ))}
        </div>
        <div className={styles.outcome}>
          <p role="status">{outcome}</p>
          <Button variant="quiet" onClick={reset}>
            {words('reset')}
          </Button>
        </div>
      </div>
      {grid(matches.length > 0 ? matches : closest(panels, needs, CLOSEST_SHOWN))}
    </>
  );
}
