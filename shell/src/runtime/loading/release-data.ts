import { MANIFEST_FILE } from '@porchlight/shared/contract';
import { downloadJson } from './download';
import { LoadFailure } from './load-failure';

type AssetUrl = (path: string) => string;

/** A tab can outlive its release, whose files go soon after it is withdrawn. */
export function hasGone(assetUrl: AssetUrl): Promise<boolean> {
  return fetch(assetUrl(MANIFEST_FILE), { method: 'HEAD', cache: 'no-store' }).then(
    ({ status }) => status === 404,
    () => false,
  );
}

/** Undefined if the release has no such file. If it has gone, that says nothing about the file. */
export async function downloadData<Value>(
  assetUrl: AssetUrl,
  path: string,
): Promise<Value | undefined> {
  const value = await downloadJson<Value>(assetUrl(path));
  if (value === undefined && (await hasGone(assetUrl)))
    throw new LoadFailure('network', `${assetUrl(path)} has gone with its release`);
  return value;
}
