import type { ScreenContext } from '@porchlight/shared/contract';
import { DeviceDrawing, FINISHES, type Colour } from '@porchlight/shared/drawings';
import { useHydrated } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import { useQuery } from '../components/use-query';
import type { ProductData } from '../product/release-data';
import { capitalised } from '../product/wording';
import styles from './Showcase.module.css';

interface Props {
  product: ProductData['product'];
  assetUrl: ScreenContext['assetUrl'];
}

/** The drawing is part of the page, so it shows even while the catalogue's origin is down. */
function Picture({
  product,
  colour,
  isSpare,
  assetUrl,
}: Props & { colour?: Colour; isSpare: boolean }): ReactElement {
  const { name, photos } = product;
  const photoInColour = colour && photos[colour];
  const photo = photoInColour ?? photos.main;
  const label = colour && (photoInColour || !photo) ? `${name} in ${colour}` : name;
  if (!photo) return <DeviceDrawing device={product} colour={colour} label={label} />;
  const urgency = isSpare ? ({ loading: 'lazy' } as const) : ({ fetchPriority: 'high' } as const);
  return <img src={assetUrl(photo)} alt={label} width="800" height="600" {...urgency} />;
}

export function Showcase({ product, assetUrl }: Props): ReactElement {
  const { colours } = product;
  const [query, changeQuery] = useQuery();
  const colour = colours.find((each) => each === query.get('colour')?.toLowerCase()) ?? colours[0];
  // A snapshot has every colour, and its stylesheet shows the one that is checked.
  const drawn = useHydrated() || !colour ? [colour] : colours;

  return (
    <div className={styles.showcase}>
      <div className={styles.stage} data-category={product.category}>
        {drawn.map((each) => (
          <div key={each ?? ''} data-colour={each} data-spare={each !== colour || undefined}>
            <Picture
              product={product}
              colour={each}
              isSpare={each !== colour}
              assetUrl={assetUrl}
            />
          </div>
        ))}
      </div>
      {colours.length > 0 && (
        <div role="radiogroup" aria-label="Colour" className={styles.colours}>
          {colours.map((each) => (
            <label key={each} className={styles.colour}>
              <input
                type="radio"
                name="colour"
                value={each}
                checked={each === colour}
                onChange={() => changeQuery({ colour: each })}
                style={{
                  background: `linear-gradient(140deg, ${FINISHES[each].light}, ${FINISHES[each].dark})`,
                }}
              />
              {capitalised(each)}
            </label>
          ))}
        </div>
      )}
    </div>
  );
}
