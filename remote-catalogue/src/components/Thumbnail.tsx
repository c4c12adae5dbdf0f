import type { ScreenContext } from '@porchlight/shared/contract';
import { pictureSource } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import type { Summary } from '../product/release-data';
import styles from './Thumbnail.module.css';

interface Props {
  product: Summary;
  assetUrl: ScreenContext['assetUrl'];
}

/** A little under a phone's card, whose dense screen would otherwise ask for the 800 size. */
const SIZES = '(min-width: 44rem) 280px, 130px';

/** It has no text of its own, since it always stands beside the product's name. */
export function Thumbnail({ product, assetUrl }: Props): ReactElement {
  return (
    <span
      className={styles.tile}
      data-category={product.category}
      data-photo={product.picture.endsWith('.webp') || undefined}
    >
      <img
        alt=""
        width="280"
        height="210"
        loading="lazy"
        {...pictureSource(assetUrl(product.picture), SIZES)}
      />
    </span>
  );
}
