import { spellingsOf, type Words } from '../../../both/language';
import type { LocationChoice } from './location-choices';

/** From this many on, the list is sorted, and can be searched and chosen as a whole. */
export const LONG_LIST = 7;

export interface LocationRow extends LocationChoice {
  label: string;
  /** Another location has the same label, so this one shows its id too. */
  hasNamesake: boolean;
}

export function locationRows(
  choices: LocationChoice[],
  text: Words<'sharedLocation'>,
  language: string,
): LocationRow[] {
  const labelled = choices.map((choice) => {
    const { name, ownerName } = choice;
    return {
      ...choice,
      label: ownerName ? text('sharedLocation', { owner: ownerName, location: name }) : name,
    };
  });
  const counts = new Map<string, number>();
  for (const { label } of labelled) counts.set(label.trim(), (counts.get(label.trim()) ?? 0) + 1);
  const rows = labelled.map((row) => ({ ...row, hasNamesake: counts.get(row.label.trim()) !== 1 }));
  if (rows.length < LONG_LIST) return rows;
  const { compare } = new Intl.Collator(language, { numeric: true });
  return rows.sort((one, other) => compare(one.label, other.label) || compare(one.id, other.id));
}

export function rowsMatching(rows: LocationRow[], query: string): LocationRow[] {
  const words = query.split(/\s+/).map(spellingsOf);
  return rows.filter(({ id, label, hasNamesake }) => {
    const shown = spellingsOf(hasNamesake ? `${label} ${id}` : label).join(' ');
    return words.every((spellings) => spellings.some((word) => shown.includes(word)));
  });
}
