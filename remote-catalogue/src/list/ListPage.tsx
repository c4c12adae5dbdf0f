import type { ScreenContext } from '@porchlight/shared/contract';
import { Container } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import { useSelection } from '../comparison/use-selection';
import { DownloadLink } from '../components/DownloadLink';
import { PageIntro } from '../components/PageIntro';
import { ProductGrid } from '../components/ProductGrid';
import { SampleNote } from '../components/SampleNote';
import { useQuery } from '../components/use-query';
import { CATEGORIES, CATEGORY_IDS } from '../product/categories';
import type { ListData, Summary } from '../product/release-data';
import { counted } from '../product/wording';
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

export function ListPage({ products, brochure, sample, assetUrl }: Props): ReactElement {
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
  const families = CATEGORY_IDS.map((id) => ({
    id,
    members: products.filter(({ category }) => category === id),
  }));

  const sections = families
    .filter(({ members }) => members.length > 0)
    .map(({ id, members }) => (
      <section key={id} id={id} className={styles.section} aria-labelledby={`${id}-title`}>
        <header className={styles.heading}>
          <h2 id={`${id}-title`}>{CATEGORIES[id].title}</h2>
          <p>{CATEGORIES[id].lead}</p>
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
        title="Products"
        lead={`${counted(products.length, 'model')}. Find the one that fits your home.`}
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
          {sample && <SampleNote>This catalogue has sample names, texts and figures.</SampleNote>}
          {sections}
        </>
      )}
      {brochure && (
        <div className={styles.brochure}>
          <DownloadLink download={brochure} label="Product brochure" assetUrl={assetUrl} />
        </div>
      )}
    </Container>
  );
}
