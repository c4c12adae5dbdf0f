import type { SiteSettings } from '@porchlight/shared/contract';
import { Container } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import { Brand } from './Brand';
import styles from './Footer.module.css';
import { LinkList } from './LinkList';
import {
  ABOUT,
  APP,
  CONTACT,
  customerSupport,
  DELETE_ACCOUNT,
  FAQ,
  GALLERY,
  LEGAL,
  type RemoteMenu,
} from './navigation';
import { SocialLinks } from './SocialLinks';

export function Footer({ site, menu }: { site: SiteSettings; menu: RemoteMenu }): ReactElement {
  const columns = Object.entries({
    Products: menu('footer-products'),
    Support: [...menu('footer-support'), FAQ, customerSupport(site), DELETE_ACCOUNT],
    Company: [APP, GALLERY, ABOUT, CONTACT, ...menu('footer-company')],
  }).filter(([, links]) => links.length > 0);
  return (
    <footer className={styles.footer}>
      <Container className={styles.top}>
        <div className={styles.maker}>
          <Brand brand={site.brand} />
          <p>{site.brand.tagline}</p>
          <SocialLinks links={site.links} />
        </div>
        <nav aria-label="Footer" className={styles.columns}>
          {columns.map(([heading, links]) => (
            <div key={heading}>
              <h2>{heading}</h2>
              <LinkList links={links} />
            </div>
          ))}
        </nav>
      </Container>
      <Container className={styles.bottom}>
        <p>{`© 2023 ${site.brand.legalName}`}</p>
        <LinkList links={LEGAL} className={styles.legal} />
      </Container>
    </footer>
  );
}

export function CompactFooter(): ReactElement {
  return (
    <footer className={styles.compact}>
      <LinkList links={LEGAL} className={styles.legal} />
    </footer>
  );
}
