import type { StaticSite } from '@porchlight/local';
import type { Target } from '../src/release/target';
import { mergedShell } from './merged-shell';

/** The same source as one route-split app on one origin, prerendered and preloaded the same way. */
export function singleAppBaseline(
  live: Target,
  pages: string[],
  folder: string,
  origin: string,
): Promise<StaticSite> {
  return mergedShell(live, folder, origin, { pages, isFederated: false });
}
