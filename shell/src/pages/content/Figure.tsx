import type { ScreenContext } from '@porchlight/shared/contract';
import { classNames, pictureSource } from '@porchlight/shared/ui';
import { createContext, use, type ReactElement } from 'react';
import type { Picture } from './page-content';
import styles from './Figure.module.css';

/** Gives the address of a release's file. Each screen provides it. */
export const AssetUrl = createContext<ScreenContext['assetUrl']>((path) => path);

interface PictureProps {
  picture: Picture;
  /** It is in view when the page opens. */
  eager?: boolean;
}

/** Each kind has a fixed shape, so that nothing moves when the file arrives. */
export function PagePicture({ picture, eager }: PictureProps): ReactElement {
  const assetUrl = use(AssetUrl);
  const { source, alt, kind } = picture;
  const sizes = kind === 'screenshot' ? '240px' : '(min-width: 56rem) 720px, 74vw';
  return (
    <img
      className={classNames(styles.picture, styles[kind])}
      alt={alt}
      loading={eager ? undefined : 'lazy'}
      {...pictureSource(source.startsWith('data:') ? source : assetUrl(source), sizes)}
    />
  );
}

export function Figure({
  pictures,
  eager,
}: {
  pictures: Picture[];
  eager?: boolean;
}): ReactElement {
  return (
    <div className={styles.figure}>
      {pictures.map((picture, index) => (
        <PagePicture key={index} picture={picture} eager={eager} />
      ))}
    </div>
  );
}
