import type { Part } from '@porchlight/shared/contract';
import type { ReactElement } from 'react';
import { leavePreview } from './loading/preview';
import styles from './PreviewMarker.module.css';

interface PreviewMarkerProps {
  part: Part;
  release: string;
  wanted: string;
}

export function PreviewMarker({ part, release, wanted }: PreviewMarkerProps): ReactElement {
  return (
    <p className={styles.marker} role="status">
      {release === wanted ? (
        <span>
          <strong>Preview</strong> of {part} {release}, in this tab only
        </span>
      ) : (
        <span>
          <strong>No preview:</strong> that release was withdrawn, or is not staged. This is the
          live {part}.
        </span>
      )}
      <button type="button" onClick={() => leavePreview(part)}>
        Leave preview
      </button>
    </p>
  );
}
