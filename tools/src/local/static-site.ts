import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { inside, isFile } from '../workspace/files';
import { firstMatch, headersFor, type HostingRules } from '../release/hosting/rules';
import { sendFile, sendText } from './send-file';

export interface StaticSite {
  /** Searched in order. */
  folders: string[];
  rules: HostingRules;
}

/** HTML in place of one of these would be misread. Any other address is a visitor's slip. */
const FILE_FOR_A_PROGRAM =
  /\.([cm]?js|css|json|map|xml|txt|pdf|svg|png|jpe?g|gif|webp|avif|ico|woff2?)$/i;

export function pathOf({ url = '/' }: IncomingMessage): string {
  return url.split('?')[0] ?? url;
}

function findFile(folders: string[], path: string): string | undefined {
  try {
    const name = path === '/' ? 'index' : decodeURIComponent(path).slice(1);
    const candidates = folders.flatMap((folder) => [
      inside(folder, name),
      inside(folder, `${name}.html`),
    ]);
    return candidates.find(isFile);
  } catch {
    // A malformed escape, or a way out of the folder: no file has that name.
    return undefined;
  }
}

function redirect(response: ServerResponse, status: number, location: string): void {
  response.writeHead(status, { Location: location }).end();
}

/** Answers in Firebase Hosting's order: a redirect, a file, a rewrite, then 404.html. */
export async function serveStatic(
  { folders, rules }: StaticSite,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const path = pathOf(request);
  response.setHeaders(new Map(Object.entries(headersFor(rules, path))));
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return sendText(response.setHeader('Allow', 'GET, HEAD'), 405, 'Method not allowed');
  }

  const external = firstMatch(rules.redirects, path);
  if (external) return redirect(response, external.type, external.destination);

  const clean = path.replace(/(\.html|(?<=.)\/)$/, '');
  if (clean !== path && findFile(folders, clean)) {
    return redirect(response, 301, clean + request.url?.slice(path.length));
  }

  const rewrite = firstMatch(rules.rewrites, path);
  const file = findFile(folders, path) ?? (rewrite && findFile(folders, rewrite.destination));
  if (file) return sendFile(request, response, file);

  const notFoundPage = folders.map((folder) => join(folder, '404.html')).find(isFile);
  const wantsPage = !path.startsWith('/releases/') && !FILE_FOR_A_PROGRAM.test(path);
  if (notFoundPage && wantsPage) return sendFile(request, response, notFoundPage, 404);
  response.removeHeader('Content-Disposition');
  sendText(response, 404, 'Not found');
}
