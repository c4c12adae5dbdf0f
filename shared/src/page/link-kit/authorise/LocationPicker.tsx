import { useState, type ReactElement } from 'react';
import { useText } from '../link-context';
import { TextButton } from '../ui/TextButton';
import { LONG_LIST, rowsMatching, type LocationRow } from './location-rows';
import styles from './LocationPicker.module.css';

interface LocationPickerProps {
  rows: LocationRow[];
  chosen: ReadonlySet<string>;
  onChange(chosen: ReadonlySet<string>): void;
}

export function LocationName({ row }: { row: LocationRow }): ReactElement {
  return (
    <span className={styles.name}>
      <bdi>{row.label}</bdi>
      {row.hasNamesake && <small>{` ${row.id}`}</small>}
    </span>
  );
}

export function LocationPicker({ rows, chosen, onChange }: LocationPickerProps): ReactElement {
  const text = useText();
  const [query, setQuery] = useState('');
  const shown = rowsMatching(rows, query);
  const hasAll = shown.every(({ id }) => chosen.has(id));

  function tick(some: LocationRow[], isChosen: boolean): void {
    const next = new Set(chosen);
    for (const { id } of some) next[isChosen ? 'add' : 'delete'](id);
    onChange(next);
  }

  return (
    <fieldset className={styles.picker}>
      <legend className={styles.legend}>{text('chooseLocations')}</legend>
      {rows.length >= LONG_LIST && (
        <>
          <input
            type="search"
            className={styles.search}
            aria-label={text('searchLocations')}
            placeholder={text('searchLocations')}
            autoComplete="off"
            onChange={({ target }) => setQuery(target.value)}
            // Enter in a search must not give control of a home.
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
          <div className={styles.bar}>
            <span aria-live="polite">
              {text('chosenCount', { chosen: chosen.size, total: rows.length })}
            </span>
            {shown.length > 0 && (
              <TextButton onClick={() => tick(shown, !hasAll)}>
                {text(hasAll ? 'selectNone' : 'selectAll')}
              </TextButton>
            )}
          </div>
          <p role="status" className={styles.none}>
            {shown.length === 0 && text('noLocationFound')}
          </p>
        </>
      )}
      <div className={styles.list}>
        {shown.map((row) => (
          <label key={row.id} className={styles.location}>
            <input
              type="checkbox"
              name="locations"
              value={row.id}
              checked={chosen.has(row.id)}
              onChange={({ target }) => tick([row], target.checked)}
            />
            <LocationName row={row} />{' '}
            {row.badge && <span className={styles.badge}>{text(row.badge)}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
