import { brandFileUrl, type SiteSettings } from '@porchlight/shared/contract';
import type { ReactElement } from 'react';
import styles from './Layout.module.css';

const HEIGHT = 32;

interface BrandProps extends Pick<SiteSettings, 'brand'> {
  /** A wide logo is mostly dark lettering, which would vanish there. */
  onDark?: boolean;
}

export function Brand({ brand, onDark }: BrandProps): ReactElement {
  const { name, logoUrl, wideLogo } = brand;
  if (wideLogo && !onDark) {
    const [src, width] = [brandFileUrl(brand, wideLogo.file), Math.round(HEIGHT * wideLogo.ratio)];
    return <img src={src} alt={name} width={width} height={HEIGHT} className={styles.wideLogo} />;
  }
  return (
    <span className={styles.brand}>
      {!wideLogo && <img src={logoUrl} alt="" width={HEIGHT} height={HEIGHT} />}
      <span>{name}</span>
    </span>
  );
}
