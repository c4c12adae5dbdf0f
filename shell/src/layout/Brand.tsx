import type { SiteSettings } from '@porchlight/shared/contract';
import type { ReactElement } from 'react';
import styles from './Layout.module.css';

export function Brand({ brand }: Pick<SiteSettings, 'brand'>): ReactElement {
  return (
    <span className={styles.brand}>
      <img src={brand.logoUrl} alt="" width={32} height={32} />
      <span>{brand.name}</span>
    </span>
  );
}
