import type { ScreenContext } from '@porchlight/shared/contract';
import { Notice } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { Thumbnail } from '../components/Thumbnail';
import { CATEGORIES, type Category } from '../product/categories';
import type { Summary } from '../product/release-data';
import { counted } from '../product/wording';
import styles from './CategoryNav.module.css';

interface Props {
  families: { id: Category; members: Summary[] }[];
  assetUrl: ScreenContext['assetUrl'];
}

function emblemOf(members: Summary[]): Summary | undefined {
  const showsMost = ({ category, controls }: Summary): boolean =>
    category === 'touch' && Boolean(controls.fans);
  return members.find(showsMost) ?? members[0];
}

export function CategoryNav({ families, assetUrl }: Props): ReactElement {
  const { search, hash } = useLocation();
  const tiles = families.flatMap(({ id, members }) => {
    const emblem = emblemOf(members);
    if (!emblem) return [];
    return (
      <Link key={id} to={{ search, hash: id }} className={styles.category}>
        <Thumbnail product={emblem} assetUrl={assetUrl} />
        <strong>{CATEGORIES[id].title}</strong> <small>{counted(members.length, 'model')}</small>
      </Link>
    );
  });
  // The site's menu links to every category, also those that this maker does not sell.
  const absent = families.filter(({ members }) => members.length === 0);

  return (
    <>
      {absent.map(({ id }) => (
        <div key={id} id={id}>
          {hash === `#${id}` && (
            <Notice className={styles.absent}>
              {`We have no ${CATEGORIES[id].title.toLowerCase()} at present. Here is our whole range.`}
            </Notice>
          )}
        </div>
      ))}
      {tiles.length > 1 && (
        <nav aria-label="Categories" className={styles.categories}>
          {tiles}
        </nav>
      )}
    </>
  );
}
