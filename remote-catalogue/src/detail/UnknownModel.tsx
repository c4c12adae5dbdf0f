import type { ScreenContext } from '@porchlight/shared/contract';
import { buttonClass, Container } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { PageIntro } from '../components/PageIntro';
import { ProductGrid } from '../components/ProductGrid';
import { useText } from '../components/words';
import { LIST_PATH } from '../product/addresses';
import type { Summary } from '../product/release-data';
import { nearModels } from '../search/search';
import styles from './UnknownModel.module.css';

const SUGGESTIONS = 4;

interface Props {
  model: string;
  models: Summary[];
  assetUrl: ScreenContext['assetUrl'];
}

export function UnknownModel({ model, models, assetUrl }: Props): ReactElement {
  const words = useText();
  const near = nearModels(models, model, SUGGESTIONS);
  return (
    <Container className={styles.page}>
      <PageIntro
        title={words('unknownTitle')}
        lead={words('unknownLead', { code: model.slice(0, 60) })}
      />
      {near.length > 0 && (
        <section aria-labelledby="near" className={styles.near}>
          <h2 id="near">{words('unknownNear')}</h2>
          <ProductGrid products={near} assetUrl={assetUrl} />
        </section>
      )}
      <Link to={LIST_PATH} className={buttonClass()}>
        {words('seeAll')}
      </Link>
    </Container>
  );
}
