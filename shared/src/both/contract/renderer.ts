import type { Menus } from './menu';
import type { Part } from './parts';
import type { ProvidedModule } from './provided';
import type { BundledScreen, Page } from './screen';
import type { Site } from './site';

export interface RenderRequest {
  site: Site;
  menus?: Menus;
  pathname: string;
  /** Without it, only the header and footer are drawn, around a page that is still to come. */
  content?: {
    part: Part;
    release: string;
    route: string;
    page: Page;
  };
}

/** What every release's `server.js` exports. */
export interface ServerBundle {
  screens: BundledScreen[];
}

/** The shell's `server.js` also renders, so a remote is checked with the live shell's own React. */
export interface ShellServerBundle extends ServerBundle {
  provided: Record<ProvidedModule, object>;
  render(request: RenderRequest): string;
}
