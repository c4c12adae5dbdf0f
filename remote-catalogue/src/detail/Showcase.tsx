import type { ScreenContext } from '@porchlight/shared/contract';
import { DeviceDrawing, FINISHES } from '@porchlight/shared/drawings';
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
export function Showcase({ product, assetUrl }: Props): ReactElement {
  const { name, colours, photos } = product;
  const [query, changeQuery] = useQuery();
  const colour = colours.find((each) => each === query.get('colour')?.toLowerCase()) ?? colours[0];
  const photoInColour = colour && photos[colour];
  const photo = photoInColour ?? photos.main;
  const label = colour && (photoInColour || !photo) ? `${name} in ${colour}` : name;

  return (
    <>
      <div className={styles.stage} data-category={product.category}>
        {photo ? (
          <img src={assetUrl(photo)} alt={label} width="800" height="600" fetchPriority="high" />
        ) : (
          <DeviceDrawing device={product} colour={colour} label={label} />
        )}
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
    </>
  );
}
