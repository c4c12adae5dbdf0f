import type { ScreenContext } from '@porchlight/shared/contract';
import { buttonClass, Container } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { DownloadLink } from '../components/DownloadLink';
import { ProductGrid } from '../components/ProductGrid';
import { SampleNote } from '../components/SampleNote';
import { categoryPath, comparisonPath, LIST_PATH, MOST_COMPARED } from '../product/addresses';
import { CATEGORIES } from '../product/categories';
import type { ProductData } from '../product/release-data';
import { CustomerQuote } from './CustomerQuote';
import styles from './ProductPage.module.css';
import { Showcase } from './Showcase';
import { SpecificationTable } from './SpecificationTable';

interface Props extends ProductData {
  assetUrl: ScreenContext['assetUrl'];
}

function Overview({ product }: Pick<Props, 'product'>): ReactElement {
  return (
    <section className={styles.overview} aria-labelledby="overview">
      <h2 id="overview">Overview</h2>
      <p className={styles.text}>{product.overview}</p>
      <h3>Features</h3>
      <ul className={styles.features}>
        {product.features.map((feature, index) => (
          <li key={index}>{feature}</li>
        ))}
      </ul>
      {product.note && (
        <p className={styles.note}>
          <strong>Note:</strong> {product.note}
        </p>
      )}
      {product.sampleText && (
        <SampleNote>This model’s name, text and tagged figures are samples.</SampleNote>
      )}
    </section>
  );
}

export function ProductPage({ product, related, manual, brochure, assetUrl }: Props): ReactElement {
  const { code, name, category } = product;
  const compared = [product, ...related].slice(0, MOST_COMPARED).map((model) => model.code);
  return (
    <Container className={styles.page}>
      <nav aria-label="Breadcrumb" className={styles.trail}>
        <Link to={LIST_PATH}>Products</Link>
        <Link to={categoryPath(category)}>{CATEGORIES[category].title}</Link>
        <span aria-current="page">{code}</span>
      </nav>

      <div className={styles.hero}>
        <header className={styles.title}>
          <h1>
            {name} <span>{`(${code})`}</span>
          </h1>
          <p>{product.features[0]}</p>
        </header>
        <div className={styles.showcase}>
          <Showcase product={product} assetUrl={assetUrl} />
        </div>
        <Overview product={product} />
      </div>

      <div className={styles.details}>
        <section aria-labelledby="specification">
          <h2 id="specification">Technical specification</h2>
          <SpecificationTable specifications={product.specifications} labelledBy="specification" />
        </section>
        <div className={styles.beside}>
          {(manual ?? brochure) && (
            <section aria-labelledby="downloads">
              <h2 id="downloads">Downloads</h2>
              {manual && <DownloadLink download={manual} label="User manual" assetUrl={assetUrl} />}
              {brochure && (
                <DownloadLink download={brochure} label="Product brochure" assetUrl={assetUrl} />
              )}
            </section>
          )}
          <CustomerQuote product={product} />
        </div>
      </div>

      {related.length > 0 && (
        <section className={styles.related} aria-labelledby="related">
          <header>
            <h2 id="related">Related models</h2>
            <Link to={comparisonPath(compared)} className={buttonClass({ variant: 'secondary' })}>
              Compare side by side
            </Link>
          </header>
          <ProductGrid products={related} assetUrl={assetUrl} />
        </section>
      )}
    </Container>
  );
}
