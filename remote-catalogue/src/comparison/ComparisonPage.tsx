import type { ScreenContext } from '@porchlight/shared/contract';
import { Container, Notice } from '@porchlight/shared/ui';
import { useEffect, useRef, type MouseEvent, type ReactElement } from 'react';
import { PageIntro } from '../components/PageIntro';
import { useQuery } from '../components/use-query';
import { Linked, useWords } from '../components/words';
import { LIST_PATH, MOST_COMPARED } from '../product/addresses';
import type { Comparable } from '../product/release-data';
import { listed } from '../product/wording';
import styles from './ComparisonPage.module.css';
import { ComparisonTable } from './ComparisonTable';
import { ModelPicker } from './ModelPicker';
import { useSelection } from './use-selection';

const MOST_NAMED = 4;

/** A double click on Remove would land on whatever has moved into its place. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

interface Props {
  products: Comparable[];
  assetUrl: ScreenContext['assetUrl'];
}

export function ComparisonPage({ products, assetUrl }: Props): ReactElement {
  const words = useWords();
  const { chosen, unknown, choose } = useSelection(products, 'models', useQuery());
  const picker = useRef<HTMLSelectElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const removedAt = useRef<number>(undefined);
  const remove = (product: Comparable): void => {
    removedAt.current = chosen.indexOf(product);
    choose(chosen.filter((other) => other !== product));
  };
  // The pressed button goes with its column, so focus moves to the one that takes its place.
  useEffect(() => {
    if (removedAt.current === undefined) return;
    const buttons = [...(body.current?.querySelectorAll('button') ?? [])];
    (buttons[removedAt.current] ?? buttons.at(-1) ?? picker.current)?.focus();
    removedAt.current = undefined;
  }, [chosen.length]);

  return (
    <Container className={styles.page}>
      <PageIntro title={words('comparisonTitle')} lead={words('comparisonLead')}>
        <ModelPicker
          ref={picker}
          products={products.filter((product) => !chosen.includes(product))}
          isFull={chosen.length >= MOST_COMPARED}
          onAdd={(product) => choose([...chosen, product])}
        />
      </PageIntro>
      <div ref={body} className={styles.body} onClickCapture={ignoreSecondClick}>
        {unknown.length > 0 && (
          <Notice role="status" className={styles.note}>
            {words('comparisonGone', {
              count: unknown.length,
              codes: listed(
                unknown.slice(0, MOST_NAMED).map((code) => code.slice(0, 60)),
                words,
              ),
            })}
          </Notice>
        )}
        {chosen.length > 0 ? (
          <ComparisonTable products={chosen} assetUrl={assetUrl} onRemove={remove} />
        ) : (
          <p className={styles.empty}>
            <Linked
              sentence={words('comparisonEmpty')}
              label={words('comparisonEmptyLink')}
              to={LIST_PATH}
            />
            <noscript>{` ${words('comparisonNeedsScript')}`}</noscript>
          </p>
        )}
      </div>
    </Container>
  );
}
