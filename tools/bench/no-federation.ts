// Takes the place of the shell's `remote-sources` in the baseline that has no federation.
import { screens } from '@porchlight/screens';
import type { Boot } from '@porchlight/shared/contract/release';
import { bundledSource, type ScreenSource } from '../../shell/src/runtime/loading/screen-source';

export async function remoteSources(
  _remote: string,
  { shellRelease }: Boot,
): Promise<ScreenSource[]> {
  return [bundledSource(shellRelease, screens)];
}

export function forgetRemote(): void {
  // There is no pointer to read again.
}
