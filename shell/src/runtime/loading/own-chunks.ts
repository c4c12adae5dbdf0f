import { releaseFileUrl, type Boot } from '@porchlight/shared/contract';
import { downloadAsset } from './download';

declare let __webpack_chunk_load__: (id: string) => Promise<unknown>;

/** Has every `import()` in the shell download its files as a remote's are. Webpack then finds them there. */
export function downloadOwnChunks({ chunks = {}, shellRelease }: Boot): void {
  const load = __webpack_chunk_load__;
  __webpack_chunk_load__ = async (id) => {
    const files = (chunks[id] ?? []).map((asset) =>
      downloadAsset(releaseFileUrl(location.origin, shellRelease, asset.path), asset),
    );
    await Promise.all(files);
    return load(id);
  };
}
