import { withDeadline } from '../../../both/contract/deadline';

const PATIENCE_MS = 1500;

/** Asks the site, since `navigator.onLine` is wrong both ways. A slow answer counts as one. */
export async function isConnected(): Promise<boolean> {
  try {
    const asking = fetch('/robots.txt', { method: 'HEAD', cache: 'no-store' });
    await withDeadline(asking, PATIENCE_MS);
    return true;
  } catch (error) {
    return !(error instanceof TypeError);
  }
}
