import type { ScreenContext } from '@porchlight/shared/contract';
import { Container } from '@porchlight/shared/ui';
import { useRef, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { PageIntro } from '../components/PageIntro';
import { useQuery } from '../components/use-query';
import { LIST_PATH, MOST_COMPARED, pickProducts } from '../product/addresses';
import type { Comparable } from '../product/release-data';
import styles from './ComparisonPage.module.css';
import { ComparisonTable } from './ComparisonTable';
import { ModelPicker } from './ModelPicker';

interface Props {
  products: Comparable[];
  assetUrl: ScreenContext['assetUrl'];
}

export function ComparisonPage({ products, assetUrl }: Props): ReactElement {
  const [query, changeQuery] = useQuery();
  const picker = useRef<HTMLSelectElement>(null);
  const chosen = pickProducts(query.get('models'), products);
  const choose = (models: Comparable[]): void =>
    changeQuery({ models: models.map(({ code }) => code).join() });
  const remove = (product: Comparable): void => {
    choose(chosen.filter((other) => other !== product));
    // The pressed button goes with its column.
    picker.current?.focus({ preventScroll: true });
  };

  return (
    <Container className={styles.page}>
      <PageIntro
        title="Compare models"
        lead="Up to four, side by side, with their differences first."
      >
        <ModelPicker
          ref={picker}
          products={products.filter((product) => !chosen.includes(product))}
          isFull={chosen.length >= MOST_COMPARED}
          onAdd={(product) => choose([...chosen, product])}
        />
      </PageIntro>
      <div className={styles.body}>
        {chosen.length > 0 ? (
          <ComparisonTable products={chosen} assetUrl={assetUrl} onRemove={remove} />
        ) : (
          <p className={styles.empty}>
            Add a model above, or tick Compare in the <Link to={LIST_PATH}>product list</Link>.
            <noscript> Comparing needs JavaScript.</noscript>
          </p>
        )}
      </div>
    </Container>
  );
}
