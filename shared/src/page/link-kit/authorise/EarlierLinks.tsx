import type { ReactElement } from 'react';
import type { SomeLocations } from '../../../both/contract/callables';
import { useLinkSetting, useText } from '../link-context';
import { Hint } from '../ui/Hint';
import styles from './EarlierLinks.module.css';
import type { LocationRow } from './location-rows';
import type { Consent } from './use-consent';

const NAMES_SHOWN = 4;

/** A new link leaves the earlier ones as they are, with locations that the customer may think gone. */
export function EarlierLinks({
  earlier: { links, older, limit, willEnd, choose },
  rows,
}: Pick<Consent, 'earlier'> & { rows: LocationRow[] }): ReactElement | null {
  const text = useText();
  const { tag } = useLinkSetting().language;
  if (links.length === 0) return null;

  const more = (count: number): string => text('andMore', { count });
  function namesOf({ locations, moreLocations = 0 }: SomeLocations): string {
    const names = rows.filter(({ id }) => locations.includes(id)).map(({ label }) => label);
    if (names.length === 0) return text('noCurrentLocation');
    const listed = names.slice(0, NAMES_SHOWN).join(', ');
    const others = names.length + moreLocations - NAMES_SHOWN;
    return others > 0 ? `${listed} ${more(others)}` : listed;
  }
  const date = new Intl.DateTimeFormat(tag, { dateStyle: 'medium' });
  const ifKept = limit ? text('linkLimit', { count: limit }) : text('earlierLinksStay');
  return (
    <Hint heading={text('earlierLinks')}>
      <ul className={styles.links}>
        {[...links].reverse().map((link, index) => (
          <li key={index}>
            {text('earlierLink', {
              date: date.format(new Date(link.createdAt)),
              locations: namesOf(link),
            })}
          </li>
        ))}
        {older && <li>{`${more(older.count)}: ${namesOf(older)}`}</li>}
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
      <p>{willEnd ? text('earlierLinksEnd') : ifKept}</p>
    </Hint>
  );
}
