import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { LocalBackend } from '@porchlight/functions';
import type { Remote } from '@porchlight/shared/contract';
import { headersFor, remoteRules } from '../release/hosting/rules';
import { AUTH_STAND_IN_PATH } from '../release/prerender/document';
import { pagesFolder, readPagesRecord } from '../release/prerender/pages-store';
import type { Handler } from './loopback-server';
import { sendFile, sendText } from './send-file';
import { pathOf, serveStatic } from './static-site';

export const AUTH_STAND_IN_FILE = join(__dirname, 'gapi-stand-in.js');

/** The emulator's own pages need their inline script, but get nothing from another host. */
const EMULATOR_POLICY = "default-src 'self' 'unsafe-inline' data:; frame-ancestors 'self'";

export function remoteOrigin(sitesDir: string, remote: Remote): Handler {
  const site = { folders: [join(sitesDir, remote)], rules: remoteRules() };
  return (request, response) => serveStatic(site, request, response);
}

export function siteOrigin(sitesDir: string, backend: LocalBackend): Handler {
  return async (request: IncomingMessage, response: ServerResponse) => {
    const path = pathOf(request);
    if (path === AUTH_STAND_IN_PATH) {
      return sendFile(request, response, AUTH_STAND_IN_FILE);
    }
    // Read for each request, so that a release needs no restart.
    const pages = readPagesRecord(sitesDir);
    if (!pages) return sendText(response, 503, 'The site has no pages yet');

    if (backend.handles(request.url ?? '')) {
      const isEmulatorPage = path.startsWith('/emulator/');
      const headers = isEmulatorPage
        ? { 'Content-Security-Policy': EMULATOR_POLICY }
        : headersFor(pages.rules, path);
      response.setHeaders(new Map(Object.entries(headers)));
      return backend.listener(request, response);
    }
    const folders = [pagesFolder(sitesDir, pages), join(sitesDir, 'shell')];
    return serveStatic({ folders, rules: pages.rules }, request, response);
  };
}
