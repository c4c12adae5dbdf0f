import { Button, buttonClass } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { comparisonPath, MOST_COMPARED } from '../product/addresses';
import type { Summary } from '../product/release-data';
import styles from './CompareTray.module.css';

interface Props {
  chosen: Summary[];
  choose: (products: Summary[]) => void;
}

export function CompareBox({
  product,
  chosen,
  choose,
}: Props & { product: Summary }): ReactElement {
  const isChosen = chosen.includes(product);
  const others = chosen.filter((other) => other !== product);
  return (
    <label className={styles.box}>
      <input
        type="checkbox"
        aria-label={`Compare ${product.code}`}
        checked={isChosen}
        disabled={others.length >= MOST_COMPARED}
        onChange={() => choose(isChosen ? others : [...others, product])}
      />
      Compare
    </label>
  );
}

export function CompareTray({ chosen, choose }: Props): ReactElement | null {
  if (chosen.length === 0) return null;
  const codes = chosen.map(({ code }) => code);
  return (
    <section aria-label="Models to compare" className={styles.tray}>
      <p role="status">
        <strong>{`${chosen.length} of ${MOST_COMPARED}`}</strong> <span>{codes.join(', ')}</span>
      </p>
      <Button variant="inverse" onClick={() => choose([])}>
        Clear
      </Button>
      <Link to={comparisonPath(codes)} className={buttonClass()}>
        Compare
      </Link>
    </section>
  );
}
