import type { SiteSettings } from '@porchlight/shared/contract';
import type { ReactElement, ReactNode } from 'react';
import './global.css';
import { CompactFooter, Footer } from './Footer';
import { CompactHeader, Header } from './Header';
import styles from './Layout.module.css';

interface LayoutProps {
  site: SiteSettings;
  /** For the link screens, which must fit a phone with its keyboard open. */
  compact: boolean;
  children: ReactNode;
}

export function Layout({ site, compact, children }: LayoutProps): ReactElement {
  return (
    <div className={compact ? styles.compact : undefined}>
      {compact ? (
        <CompactHeader site={site} />
      ) : (
        <>
          <a href="#main" className={styles.skip}>
            Skip to content
          </a>
          <Header site={site} />
        </>
      )}
      <main id="main" tabIndex={-1} className={styles.main}>
        {children}
      </main>
      {compact ? <CompactFooter /> : <Footer site={site} />}
    </div>
  );
}
