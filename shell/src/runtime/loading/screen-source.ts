import { screenFor } from '@porchlight/shared/contract/routes';
import type { BundledScreen, Screen } from '@porchlight/shared/contract/screen';
import { LoadFailure } from './load-failure';

/** One release of one part, from which screens can be loaded. */
export interface ScreenSource {
  release: string;
  isPreview?: boolean;
  /** Undefined if the release has no screen at that path. */
  loadScreen(pathname: string): Promise<Screen | undefined>;
}

/** Screens that were built together with the shell. */
export function bundledSource(release: string, screens: BundledScreen[]): ScreenSource {
  return {
    release,
    async loadScreen(pathname) {
      try {
        return (await screenFor(screens, pathname)?.load())?.default;
      } catch (error) {
        const didNotArrive = error instanceof Error && error.name === 'ChunkLoadError';
        throw didNotArrive ? new LoadFailure('network', error.message) : error;
      }
    },
  };
}
