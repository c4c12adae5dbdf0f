import type { SiteSettings } from '@porchlight/shared/contract';
import { Container } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Brand } from './Brand';
import styles from './Header.module.css';
import { LinkList } from './LinkList';
import { Menu } from './Menu';
import { ABOUT, APP, CONTACT, FAQ, MANUALS, productRanges, productsPath } from './navigation';

const PAGES = [APP, MANUALS, FAQ, ABOUT, CONTACT];

export function Header({ site }: { site: SiteSettings }): ReactElement {
  const products = [...productRanges(site), { label: 'All products', to: productsPath(site) }];
  return (
    <header className={styles.header}>
      <Container className={styles.bar}>
        <Link to="/home" className={styles.home}>
          <Brand brand={site.brand} />
        </Link>
        <nav aria-label="Main" className={styles.nav}>
          <div className={styles.wide}>
            <Menu label="Products" className={styles.dropdown}>
              <LinkList links={products} className={styles.products} />
            </Menu>
            <LinkList links={PAGES} className={styles.pages} />
          </div>
          <Menu label="Menu" className={styles.drawer}>
            <div className={styles.sheet}>
              <LinkList links={products} className={styles.products} />
              <LinkList links={PAGES} className={styles.pages} />
            </div>
          </Menu>
        </nav>
      </Container>
    </header>
  );
}

/** It has no links, so that a customer cannot lose the assistant's request by a stray tap. */
export function CompactHeader({ site }: { site: SiteSettings }): ReactElement {
  return (
    <header className={styles.compact}>
      <Brand brand={site.brand} />
    </header>
  );
}
