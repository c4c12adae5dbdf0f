import type { SiteSettings } from '@porchlight/shared/contract';
import { buttonClass, Container } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { answersPath, customerSupport, GALLERY } from '../../layout/navigation';
import type { Teasers } from '../content/page-content';
import styles from './TeaserCards.module.css';

interface TeaserCardsProps extends Pick<Teasers, 'faq' | 'gallery'> {
  site: SiteSettings;
}

export function TeaserCards({ faq, gallery, site }: TeaserCardsProps): ReactElement {
  const support = customerSupport(site);
  const secondary = buttonClass({ variant: 'secondary' });
  return (
    <Container className={styles.cards}>
      <section className={styles.faq}>
        <h2>{faq.heading}</h2>
        <ul>
          {faq.questions.map(({ id, heading }) => (
            <li key={id}>
              <Link to={`${answersPath(site)}#${id}`}>{heading}</Link>
            </li>
          ))}
        </ul>
        <Link to={answersPath(site)} className={secondary}>
          All questions
        </Link>
      </section>
      <section>
        <h2>Need a hand?</h2>
        <p>Write to us about the app or any device.</p>
        <Link to={support.to} className={buttonClass()}>
          {support.label}
        </Link>
      </section>
      <section>
        <h2>{gallery.heading}</h2>
        <p>{gallery.description}</p>
        <Link to={GALLERY.to} className={secondary}>
          Visit the gallery
        </Link>
      </section>
    </Container>
  );
}
