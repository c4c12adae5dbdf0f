import type { SiteSettings } from '@porchlight/shared/contract';
import { Container } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Brand } from './Brand';
import styles from './Header.module.css';
import { LinkList } from './LinkList';
import { Menu } from './Menu';
import { ABOUT, APP, CONTACT, FAQ, type Destination, type RemoteMenu } from './navigation';

/** How much of the bar the remotes' entries take, which decides when it folds into the drawer. */
function lengthOf(entries: Destination[]): 'short' | 'long' | 'too-long' {
  const letters = entries.reduce((sum, { label }) => sum + label.length + 4, 0);
  if (letters <= 12) return 'short';
  return letters <= 40 ? 'long' : 'too-long';
}

export function Header({ site, menu }: { site: SiteSettings; menu: RemoteMenu }): ReactElement {
  const products = menu('header-products');
  const pages = [APP, ...menu('header'), FAQ, ABOUT, CONTACT];
  return (
    <header className={styles.header}>
      <Container className={styles.bar}>
        <Link to="/home" className={styles.home}>
          <Brand brand={site.brand} />
        </Link>
        <nav aria-label="Main" className={styles.nav} data-length={lengthOf(menu('header'))}>
          <div className={styles.wide}>
            {products.length > 0 && (
              <Menu label="Products" className={styles.dropdown}>
                <LinkList links={products} className={styles.products} />
              </Menu>
            )}
            <LinkList links={pages} className={styles.pages} />
          </div>
          <Menu label="Menu" className={styles.drawer}>
            <div className={styles.sheet}>
              {products.length > 0 && <LinkList links={products} className={styles.products} />}
              <LinkList links={pages} className={styles.pages} />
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
