import type { Part } from '@porchlight/shared/contract/parts';
import type { Page } from '@porchlight/shared/contract/screen';

export interface PageView {
  kind: 'page';
  part: Part;
  release: string;
  page: Page;
  /** The document already holds this very markup. */
  hydrates?: boolean;
  isPreview?: boolean;
}

export interface FailedView {
  kind: 'failed';
  part: Part;
  /** The page as it was prerendered, which can still be read. */
  snapshot?: { html: string; title: string };
}

/** What the shell shows for an address. */
export type View = PageView | FailedView | { kind: 'redirect'; to: string } | { kind: 'pending' };
