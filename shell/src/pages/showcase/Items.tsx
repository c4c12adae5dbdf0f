import type { ReactElement } from 'react';
import { Figure } from '../content/Figure';
import type { Block } from '../content/page-content';
import { RichText } from '../content/RichText';
import styles from './Items.module.css';
import { separate } from './separate';

function Item({ item }: { item: Block }): ReactElement {
  const { text, pictures } = separate(item.body);
  const isCard = pictures.length > 0;
  return (
    <div className={isCard ? styles.card : styles.column}>
      {isCard && <Figure pictures={pictures} />}
      <div className={styles.words}>
        <h3 id={item.id}>{item.heading}</h3>
        <RichText nodes={text} actions="plain" className={styles.text} />
      </div>
    </div>
  );
}

/** A section's `###` blocks: cards if they have a picture, and columns of text if not. */
export function Items({ items }: { items: Block[] }): ReactElement {
  return (
    <div className={styles.items}>
      {items.map((item) => (
        <Item key={item.id} item={item} />
      ))}
    </div>
  );
}
