import type { BundledScreen } from '@porchlight/shared/contract';
import { routes } from './routes';

/** The route table's own screens, as a release lists them. */
export const screens: BundledScreen[] = [
  ...new Set(routes.flatMap(({ screen }) => screen ?? [])),
].map((screen) => ({
  ...screen,
  paths: routes.filter((route) => route.screen === screen).map(({ path }) => path),
}));

/** The first path segments that no remote can have. */
export const OWN_SEGMENTS = screens.flatMap(({ paths }) => paths.map((path) => path.split('/')[1]));
