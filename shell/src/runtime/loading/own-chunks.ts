import type { Boot } from '@porchlight/shared/contract';
import { downloadAssets } from './download';

declare let __webpack_chunk_load__: (id: string) => Promise<unknown>;

/** Has every `import()` in the shell download its files as a remote's are. Webpack then finds them there. */
export function downloadOwnChunks({ chunks = {}, shellRelease }: Boot): void {
  const load = __webpack_chunk_load__;
  __webpack_chunk_load__ = async (id) => {
    await downloadAssets(location.origin, shellRelease, chunks[id]);
    return load(id);
  };
}
