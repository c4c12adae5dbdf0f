import type { Config } from '../config/schema';

export interface ScreenDefinition {
  /** React Router paths, such as `/product/:model/info` or `/alexa/success/*`. The first screen that matches wins. */
  paths: string[];
  /** For a part with no `webpack.config.ts` to expose it: the screen's file, from the part's folder. */
  module?: string;
}

export interface ReleaseContent {
  /** Files for `readData` and `assetUrl`, by their path in the release. */
  files: Map<string, string | Uint8Array>;
  /** The paths to prerender, as they appear in links. */
  pages: string[];
  /** Paths that must render before a release goes live, but get no snapshot. */
  probes?: string[];
}

/** The default export of a part's `part.ts`. It runs in Node when the part is released. */
export interface PartDefinition {
  screens: Record<string, ScreenDefinition>;
  /** What `content` reads beyond the part's folder, so that `start` knows when it has changed. */
  inputs(config: Config): { paths: string[]; settings?: unknown };
  /** Throws a `Fault` for content that must not go live. */
  content(config: Config): Promise<ReleaseContent>;
}
