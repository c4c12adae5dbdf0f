import type { Part } from '@porchlight/shared/contract';
import type { ReactElement } from 'react';
import { leavePreview } from './loading/preview';
import styles from './PreviewMarker.module.css';

export function PreviewMarker({ part, release }: { part: Part; release: string }): ReactElement {
  return (
    <p className={styles.marker} role="status">
      <span>
        <strong>Preview</strong> of {part} {release}, in this tab only
      </span>
      <button type="button" onClick={() => leavePreview(part)}>
        Leave preview
      </button>
    </p>
  );
}
