import type { ReactElement } from 'react';
import { useText } from '../link-context';
import { TextButton } from '../ui/TextButton';
import type { LocationChoice } from './location-choices';
import styles from './LocationPicker.module.css';

/** From this many on, the list scrolls and can be chosen as a whole. */
const LONG_LIST = 7;

interface LocationPickerProps {
  choices: LocationChoice[];
  chosen: ReadonlySet<string>;
  onChange(chosen: ReadonlySet<string>): void;
}

export function LocationPicker({ choices, chosen, onChange }: LocationPickerProps): ReactElement {
  const text = useText();
  const isLong = choices.length >= LONG_LIST;
  const hasAll = chosen.size === choices.length;

  function toggle(id: string): void {
    const next = new Set(chosen);
    if (!next.delete(id)) next.add(id);
    onChange(next);
  }

  function toggleAll(): void {
    onChange(new Set(hasAll ? [] : choices.map(({ id }) => id)));
  }

  return (
    <fieldset className={styles.picker}>
      <legend className={styles.legend}>{text('chooseLocations')}</legend>
      {isLong && (
        <div className={styles.bar}>
          <span aria-live="polite">
            {text('chosenCount', { chosen: String(chosen.size), total: String(choices.length) })}
          </span>
          <TextButton onClick={toggleAll}>{text(hasAll ? 'selectNone' : 'selectAll')}</TextButton>
        </div>
      )}
      <div className={isLong ? styles.longList : styles.list}>
        {choices.map(({ id, name, ownerName, badge }) => (
          <label key={id} className={styles.location}>
            <input
              type="checkbox"
              name="locations"
              value={id}
              checked={chosen.has(id)}
              onChange={() => toggle(id)}
            />
            <span className={styles.name}>
              {ownerName ? text('sharedLocation', { owner: ownerName, location: name }) : name}
            </span>{' '}
            {badge && <span className={styles.badge}>{text(badge)}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
