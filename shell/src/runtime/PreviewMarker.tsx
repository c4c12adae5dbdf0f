import type { Part } from '@porchlight/shared/contract';
import type { ReactElement } from 'react';
import { useText } from '../layout/words';
import { leavePreview, type PreviewStanding } from './loading/preview';
import styles from './PreviewMarker.module.css';

interface PreviewMarkerProps {
  part: Part;
  release: string;
  standing: PreviewStanding;
}

const TEXTS = {
  staged: ['preview', 'previewOf'],
  rolledOut: ['preview', 'previewOfRollout'],
  live: ['noPreview', 'noPreviewIsLive'],
  gone: ['noPreview', 'noPreviewWhy'],
} as const;

export function PreviewMarker({ part, release, standing }: PreviewMarkerProps): ReactElement {
  const words = useText();
  const [lead, detail] = TEXTS[standing];
  return (
    <p className={styles.marker} role="status">
      <span>
        <strong>{words(lead)}</strong> {words(detail, { part, release })}
      </span>
      <button type="button" onClick={() => leavePreview(part)}>
        {words('leavePreview')}
      </button>
    </p>
  );
}
