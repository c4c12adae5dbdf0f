// Plays Hosting's REST API (v1beta1) for Firebase's own command, and serves each site's live version.
// As there, a deploy has no precondition and replaces every file, and a channel cannot be made twice.
import { createHash, randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { LoopbackServer, serveStatic } from '@porchlight/local';
import { listFiles, writeFiles } from '@porchlight/shared/files';
import { temporaryFolder } from '../../../../testing/command';
import { remoteRules } from '../../hosting/rules';

const failure = (code: number, status: string, message: string) => ({
  error: { code, status, message },
});
const NOT_FOUND = failure(404, 'NOT_FOUND', 'Requested entity was not found.');
const DENIED = failure(403, 'PERMISSION_DENIED', 'The caller does not have permission');

/** `ports` has each site's port. `env` points Firebase's command here. */
export async function startHosting(ports: Record<string, number>, apiPort: number) {
  const root = temporaryFolder();
  const api = `http://127.0.0.1:${apiPort}`;
  const blobs = new Map<string, Buffer>();
  const versions = new Map<string, { files: Record<string, string>; config?: object }>();
  const channels = new Map<string, { release?: object; expireTime?: string }>();
  const hooks: { request: RegExp; work: () => unknown }[] = [];
  const folderOf = (site: string) => join(root, site);

  function release(site: string, config: object, fill: (folder: string) => void) {
    rmSync(folderOf(site), { recursive: true, force: true });
    fill(folderOf(site));
    const made = { type: 'DEPLOY', version: { status: 'FINALIZED', config } };
    channels.set(`sites/${site}/channels/live`, { release: made });
    return made;
  }

  function describe(name: string) {
    const url = `https://${name.split('/')[1]}--${name.split('/')[3]}.web.app`;
    return { name, url, updateTime: new Date().toISOString(), ...channels.get(name) };
  }

  function answerForSite(method: string, name: string, query: URLSearchParams, body) {
    const [, site, kind, id, more] = name.split(/[/:]/);
    if (!Object.hasOwn(ports, site)) return NOT_FOUND;
    switch ([method, kind, id && 'ID', more].filter(Boolean).join(' ')) {
      case 'GET':
        return { name, defaultUrl: `https://${site}.web.app`, type: 'USER_SITE' };
      case 'GET channels':
        return {
          channels: [...channels.keys()].filter((each) => each.startsWith(name)).map(describe),
        };
      case 'POST channels': {
        const made = `${name}/${query.get('channelId')}`;
        if (channels.has(made)) return failure(409, 'ALREADY_EXISTS', `Channel ${made} exists.`);
        const expireTime = new Date(Date.now() + parseFloat(body.ttl) * 1000).toISOString();
        channels.set(made, { expireTime });
        return describe(made);
      }
      case 'GET channels ID':
        return channels.has(name) ? describe(name) : NOT_FOUND;
      case 'DELETE channels ID':
        return channels.delete(name) ? {} : NOT_FOUND;
      case 'POST versions': {
        const made = `${name}/${randomUUID()}`;
        versions.set(made, { files: {} });
        return { name: made, status: 'CREATED' };
      }
      case 'POST versions ID populateFiles':
        Object.assign(versions.get(name.split(':')[0]).files, body.files);
        return {
          uploadUrl: `${api}/upload`,
          uploadRequiredHashes: [...new Set<string>(Object.values(body.files))].filter(
            (hash) => !blobs.has(hash),
          ),
        };
      case 'PATCH versions ID':
        versions.get(name).config = body.config;
        return { name, ...body };
      case 'POST channels ID releases': {
        const { files, config } = versions.get(query.get('versionName'));
        return release(site, config, (folder) =>
          writeFiles(
            folder,
            Object.entries(files).map(([path, hash]) => [
              path.slice(1),
              gunzipSync(blobs.get(hash)),
            ]),
          ),
        );
      }
      default:
        return NOT_FOUND;
    }
  }

  function answer(method: string, { pathname, searchParams }: URL, token: string, bytes: Buffer) {
    if (pathname.endsWith('/token'))
      return { access_token: 'access', expires_in: 3600, token_type: 'Bearer' };
    if (!token || !hosting.mayDeploy) return DENIED;
    if (pathname.startsWith('/upload/')) {
      blobs.set(createHash('sha256').update(bytes).digest('hex'), bytes);
      return {};
    }
    const projectId = /\/projects\/([^/]+)$/.exec(pathname)?.[1];
    if (projectId) return { projectId, projectNumber: '1', name: `projects/${projectId}` };
    if (pathname.includes('/services/')) return { state: 'ENABLED' };
    if (pathname.endsWith('/functions'))
      return { functions: pathname.startsWith('/v2/') ? hosting.functions : [] };
    const name = /sites\/.*/.exec(pathname)?.[0];
    const body = JSON.parse(bytes.toString() || '{}');
    // The account may do nothing else, such as change the authorised domains.
    return name ? answerForSite(method, name, searchParams, body) : DENIED;
  }

  const apiServer = new LoopbackServer(apiPort, "Hosting's API");
  apiServer.handler = async (request, response) => {
    const { method, url, headers } = request;
    const bytes = await buffer(request);
    const hooked = hooks.findIndex((hook) => hook.request.test(`${method} ${url}`));
    if (hooked >= 0) await hooks.splice(hooked, 1)[0].work();
    const reply = answer(method, new URL(url, api), headers.authorization, bytes);
    response.writeHead(reply['error']?.code ?? 200, { 'Content-Type': 'application/json' });
    response.end(JSON.stringify(reply));
  };
  const sites = Object.entries(ports).map(([site, port]) => {
    mkdirSync(folderOf(site));
    const server = new LoopbackServer(port, site);
    server.handler = (...exchange) =>
      serveStatic({ folders: [folderOf(site)], rules: remoteRules() }, ...exchange);
    return server;
  });
  const servers = [apiServer, ...sites];
  for (const server of servers) await server.listen();

  const services =
    'HOSTING_API TOKEN RESOURCEMANAGER SERVICE_USAGE IDENTITY API FUNCTIONS FUNCTIONS_V2';
  const hosting = {
    env: {
      ...Object.fromEntries(services.split(' ').map((name) => [`FIREBASE_${name}_URL`, api])),
      FIREBASE_TOKEN: 'deployer',
      // No stored login, no message of the day and no update check: it has nobody else to call.
      XDG_CONFIG_HOME: join(root, '.config'),
      CI: 'true',
      NO_UPDATE_NOTIFIER: '1',
      METADATA_SERVER_DETECTION: 'none',
    },
    mayDeploy: true,
    /** What Cloud Functions lists as the project's 2nd gen functions. */
    functions: [] as object[],
    folderOf,
    paths: (site: string) => listFiles(folderOf(site)),
    /** Holds the next such request until `work` is done. */
    before: (request: RegExp, work: () => unknown) => void hooks.push({ request, work }),
    /** Makes a folder live, with no configuration. */
    put: (site: string, from: string, config = {}) =>
      release(site, config, (folder) => cpSync(from, folder, { recursive: true })),
    /** Makes a dry run's output live. */
    load(output: string) {
      const sent = JSON.parse(readFileSync(join(output, 'firebase.json'), 'utf8')).hosting;
      for (const { site, public: from, headers } of sent)
        hosting.put(site, join(output, from), { headers });
    },
    async stop() {
      for (const server of servers) await server.close();
      rmSync(root, { recursive: true });
    },
  };
  return hosting;
}
