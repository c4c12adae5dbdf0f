import type { ScreenContext } from '@porchlight/shared/contract';
import { VisuallyHidden } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Figure } from '../components/Figure';
import { Thumbnail } from '../components/Thumbnail';
import { productPath } from '../product/addresses';
import type { Comparable } from '../product/release-data';
import { compare } from '../search/compare';
import styles from './ComparisonTable.module.css';

interface Props {
  products: Comparable[];
  assetUrl: ScreenContext['assetUrl'];
  onRemove: (product: Comparable) => void;
}

const NONE = (
  <>
    <span aria-hidden="true">–</span>
    <VisuallyHidden>Not stated</VisuallyHidden>
  </>
);

export function ComparisonTable({ products, assetUrl, onRemove }: Props): ReactElement {
  return (
    <div role="region" aria-label="Comparison" tabIndex={0} className={styles.scroller}>
      <table className={styles.table} data-models={products.length}>
        <thead>
          <tr>
            <td />
            {products.map((product) => (
              <th key={product.code} scope="col">
                <Link to={productPath(product.code)} className={styles.model}>
                  <Thumbnail product={product} assetUrl={assetUrl} />
                  <strong>{product.code}</strong> {product.name}
                </Link>
                <button
                  type="button"
                  className={styles.remove}
                  aria-label={`Remove ${product.code}`}
                  onClick={() => onRemove(product)}
                >
                  <svg viewBox="0 0 24 24" aria-hidden="true">
                    <path d="m8 8 8 8m0-8-8 8" />
                  </svg>
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {compare(products).map(({ name, cells, differs }) => (
            <tr key={name} data-differs={differs || undefined}>
              <th scope="row">
                {name} {differs && <small>Differs</small>}
              </th>
              {cells.map((cell, index) => (
                <td key={index}>{cell ? <Figure {...cell} /> : NONE}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
