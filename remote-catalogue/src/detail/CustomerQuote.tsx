import { SampleTag } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import type { ProductData } from '../product/release-data';
import styles from './CustomerQuote.module.css';

/** A sample model holds the place open. A real one with no quote shows nothing. */
export function CustomerQuote({ product }: Pick<ProductData, 'product'>): ReactElement | null {
  const { code, quote, sampleText } = product;
  if (!quote && !sampleText) return null;
  const text =
    quote?.text ?? `A customer’s own words about living with the ${code} will appear here.`;
  return (
    <section aria-label="Customer speak" className={styles.block}>
      <h2>Customer speak</h2>
      <figure>
        <blockquote>{`“${text.replace(/^["“]|["”]$/g, '')}”`}</blockquote>
        <figcaption>
          {quote?.by} {sampleText && <SampleTag />}
        </figcaption>
      </figure>
    </section>
  );
}
