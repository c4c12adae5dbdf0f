import { useText as useAnyText } from '@porchlight/shared/language';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { CatalogueWords } from '../product/wording';

export const useText: () => CatalogueWords = useAnyText;

/** A sentence with a link where it says `{link}`. */
export function Linked(props: { sentence: string; label: string; to: string }): ReactElement {
  const [before, after] = props.sentence.split('{link}');
  return (
    <>
      {before}
      <Link to={props.to}>{props.label}</Link>
      {after}
    </>
  );
}
