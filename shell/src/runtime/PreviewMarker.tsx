import type { Part } from '@porchlight/shared/contract';
import type { ReactElement } from 'react';
import { useText } from '../layout/words';
import { leavePreview } from './loading/preview';
import styles from './PreviewMarker.module.css';

interface PreviewMarkerProps {
  part: Part;
  release: string;
  wanted: string;
}

export function PreviewMarker({ part, release, wanted }: PreviewMarkerProps): ReactElement {
  const words = useText();
  return (
    <p className={styles.marker} role="status">
      {release === wanted ? (
        <span>
          <strong>{words('preview')}</strong> {words('previewOf', { part, release })}
        </span>
      ) : (
        <span>
          <strong>{words('noPreview')}</strong> {words('noPreviewWhy', { part })}
        </span>
      )}
      <button type="button" onClick={() => leavePreview(part)}>
        {words('leavePreview')}
      </button>
    </p>
  );
}
