import type { ScreenContext } from '@porchlight/shared/contract';
import type { ReactElement } from 'react';
import type { Summary } from '../product/release-data';
import styles from './Thumbnail.module.css';

interface Props {
  product: Summary;
  assetUrl: ScreenContext['assetUrl'];
}

/** It has no text of its own, since it always stands beside the product's name. */
export function Thumbnail({ product, assetUrl }: Props): ReactElement {
  return (
    <span className={styles.tile} data-category={product.category}>
      <img src={assetUrl(product.picture)} alt="" width="280" height="210" loading="lazy" />
    </span>
  );
}
