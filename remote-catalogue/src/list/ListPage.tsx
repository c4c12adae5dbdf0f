import type { ScreenContext } from '@porchlight/shared/contract';
import { Container } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import { useSelection } from '../comparison/use-selection';
import { DownloadLink } from '../components/DownloadLink';
import { PageIntro } from '../components/PageIntro';
import { ProductGrid } from '../components/ProductGrid';
import { SampleNote } from '../components/SampleNote';
import { useQuery } from '../components/use-query';
import { useWords } from '../components/words';
import type { ListData, Summary } from '../product/release-data';
import { nearModels, search } from '../search/search';
import { CategoryNav } from './CategoryNav';
import { CompareBox, CompareTray } from './CompareTray';
import { Finder } from './Finder';
import styles from './ListPage.module.css';
import { SearchBox } from './SearchBox';
import { SearchResults } from './SearchResults';
import { useOpenAtFinder } from './use-open-at-finder';

/** Fewer panels than this are quicker to scan than to filter. */
const FINDER_FROM = 5;
const SUGGESTIONS = 4;

interface Props extends ListData {
  assetUrl: ScreenContext['assetUrl'];
}

export function ListPage({
  categories,
  products,
  brochure,
  sample,
  assetUrl,
}: Props): ReactElement {
  const words = useWords();
  const [query, changeQuery] = useQuery();
  useOpenAtFinder();
  const text = query.get('q') ?? '';
  const found = text.trim() ? search(products, text) : undefined;
  const comparing = useSelection(products, 'compare', [query, changeQuery]);
  const grid = (shown: Summary[]): ReactElement => (
    <ProductGrid
      products={shown}
      assetUrl={assetUrl}
      action={(product) => products.length > 1 && <CompareBox product={product} {...comparing} />}
    />
  );
  const families = categories.map((each) => ({
    ...each,
    members: products.filter(({ category }) => category === each.id),
  }));

  const sections = families.map(({ id, title, blurb, members }) => (
    <section key={id} id={id} className={styles.section} aria-labelledby={`${id}-title`}>
      <header className={styles.heading}>
        <h2 id={`${id}-title`}>{title}</h2>
        {blurb && <p>{blurb}</p>}
      </header>
      {id === 'touch' && members.length >= FINDER_FROM ? (
        <Finder panels={members} query={query} changeQuery={changeQuery} grid={grid} />
      ) : (
        grid(members)
      )}
    </section>
  ));

  return (
    <Container className={styles.page}>
      <PageIntro
        title={words('products')}
        lead={words('listLead', { models: words('models', { count: products.length }) })}
      >
        <SearchBox text={text} found={found?.length} onChange={(q) => changeQuery({ q })} />
      </PageIntro>
      <CompareTray {...comparing} />
      {found ? (
        <SearchResults
          text={text}
          found={found}
          near={found.length > 0 ? [] : nearModels(products, text, SUGGESTIONS)}
          grid={grid}
          onClear={() => changeQuery({ q: '' })}
        />
      ) : (
        <>
          <CategoryNav families={families} assetUrl={assetUrl} />
          {sample && <SampleNote>{words('listSample')}</SampleNote>}
          {sections}
        </>
      )}
      {brochure && (
        <div className={styles.brochure}>
          <DownloadLink download={brochure} label={words('productBrochure')} assetUrl={assetUrl} />
        </div>
      )}
    </Container>
  );
}
