import { isFromTheWeb, pathOf, refuseStranger, serveStatic, type Handler } from '@porchlight/local';
import { OPEN_AND_UNCACHED } from '../../release/hosting/rules';
import { DEV_RELEASE } from './watched-part';

/** The origin of a part that is being worked on: never cached, and never behind the last save. */
export function devOrigin(folder: string, origin: Handler, settled: () => Promise<void>): Handler {
  const rules = { headers: [OPEN_AND_UNCACHED], redirects: [], rewrites: [] };
  return async (request, response) => {
    // Compressing a development build would take seconds, and on loopback saves none.
    delete request.headers['accept-encoding'];
    if (pathOf(request).startsWith(`/releases/${DEV_RELEASE}/`)) {
      // A development build has source maps, and an address that anyone can guess.
      if (isFromTheWeb(request)) return refuseStranger(response);
      return serveStatic({ folders: [folder], rules }, request, response);
    }
    // The backend answers POSTs, and waits for no build.
    if (request.method === 'GET') await settled();
    return origin(request, response);
  };
}
