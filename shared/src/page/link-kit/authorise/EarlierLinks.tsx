import type { ReactElement } from 'react';
import { useLinkSetting, useText } from '../link-context';
import { Hint } from '../ui/Hint';
import styles from './EarlierLinks.module.css';
import type { LocationRow } from './location-rows';
import type { Consent } from './use-consent';

const LINKS_SHOWN = 3;
const NAMES_SHOWN = 4;

/** A new link leaves the earlier ones as they are, with locations that the customer may think gone. */
export function EarlierLinks({
  earlier: { links, willEnd, choose },
  rows,
}: Pick<Consent, 'earlier'> & { rows: LocationRow[] }): ReactElement | null {
  const text = useText();
  const { tag } = useLinkSetting().language;
  if (links.length === 0) return null;

  const more = (count: number): string => text('andMore', { count });
  function namesOf(ids: string[]): string {
    const names = rows.filter(({ id }) => ids.includes(id)).map(({ label }) => label);
    if (names.length === 0) return text('noCurrentLocation');
    const listed = names.slice(0, NAMES_SHOWN).join(', ');
    return names.length > NAMES_SHOWN ? `${listed} ${more(names.length - NAMES_SHOWN)}` : listed;
  }
  const date = new Intl.DateTimeFormat(tag, { dateStyle: 'medium' });
  const newestFirst = [...links].reverse();
  const older = newestFirst.slice(LINKS_SHOWN);
  return (
    <Hint heading={text('earlierLinks')}>
      <ul className={styles.links}>
        {newestFirst.slice(0, LINKS_SHOWN).map(({ createdAt, locations }, index) => (
          <li key={index}>
            {text('earlierLink', {
              date: date.format(new Date(createdAt)),
              locations: namesOf(locations),
            })}
          </li>
        ))}
        {older.length > 0 && (
          <li>{`${more(older.length)}: ${namesOf(older.flatMap(({ locations }) => locations))}`}</li>
        )}
      </ul>
      <label className={styles.choice}>
        <input
          type="checkbox"
          name="endEarlierLinks"
          checked={willEnd}
          onChange={({ target }) => choose(target.checked)}
        />
        {text('endEarlierLinks')}
      </label>
      <p>{text(willEnd ? 'earlierLinksEnd' : 'earlierLinksStay')}</p>
    </Hint>
  );
}
