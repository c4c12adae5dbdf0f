import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Part } from '@porchlight/shared/contract/parts';
import type { Handler } from '../local/loopback-server';
import { sendFile } from '../local/send-file';
import { packageRoot } from '../package-root';
import { HOT_RELOAD_PATH } from '../prerender/document';

/** Tells open pages of each build, as server-sent events. */
export class BuildEvents {
  private readonly listeners = new Set<ServerResponse>();
  private readonly failing = new Set<Part>();

  addTo(site: Handler): Handler {
    return (request, response) => {
      if (request.url === HOT_RELOAD_PATH) {
        return sendFile(request, response, join(packageRoot, 'tools/assets/hot-reload.js'));
      }
      if (request.url !== '/dev/builds') return site(request, response);
      response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write('\n');
      this.listeners.add(response.on('close', () => this.listeners.delete(response)));
    };
  }

  isShowingFaultOf(part: Part): boolean {
    return this.failing.has(part);
  }

  announce(part: Part, error?: string): void {
    if (error) this.failing.add(part);
    else this.failing.delete(part);
    for (const listener of this.listeners)
      listener.write(`data: ${JSON.stringify({ part, error })}\n\n`);
  }
}
