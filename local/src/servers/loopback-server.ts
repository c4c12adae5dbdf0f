import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { Fault, messageOf } from '@porchlight/shared/contract';
import compression from 'compression';
import express, { type Request, type Response } from 'express';
import { sendText } from './send-file';
import { isLoopbackHost } from './strangers';
import { refuseStranger } from './strangers';

export type Handler = (request: Request, response: Response) => void | Promise<void>;

const NO_SUCH_INTERFACE = ['EADDRNOTAVAIL', 'EAFNOSUPPORT'];

/** Holds a port on both of localhost's addresses, so that a browser cannot reach another program. */
export class LoopbackServer {
  handler: Handler = (_request, response) => sendText(response, 503, 'Still starting');
  private servers: Server[] = [];

  constructor(
    private readonly port: number,
    private readonly purpose: string,
  ) {}

  async listen(): Promise<void> {
    const app = express()
      .disable('x-powered-by')
      .use(compression({ threshold: 0 }), (request, response) => this.answer(request, response));
    for (const host of ['127.0.0.1', '::1']) {
      // With the default of 5 s, a busy client can reuse a connection just as it is closed.
      const server = createServer({ keepAliveTimeout: 60_000 }, app);
      try {
        await once(server.listen({ port: this.port, host, backlog: 2048 }), 'listening');
        this.servers.push(server);
      } catch (error) {
        const { code = '' } = error as NodeJS.ErrnoException;
        if (host === '::1' && NO_SUCH_INTERFACE.includes(code)) continue;
        const cause = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`;
        throw new Fault(
          `Port ${this.port}, for ${this.purpose}, ${cause}. Choose another with --port.`,
        );
      }
    }
  }

  async close(): Promise<void> {
    const closing = this.servers.splice(0).map((server) => {
      server.close().closeAllConnections();
      return once(server, 'close');
    });
    await Promise.all(closing);
  }

  private async answer(request: Request, response: Response): Promise<void> {
    if (!isLoopbackHost(request.headers.host)) return refuseStranger(response);
    try {
      await this.handler(request, response);
    } catch (error) {
      console.error(`${this.purpose}: ${messageOf(error)}`);
      if (response.headersSent) response.destroy();
      else sendText(response, 500, 'The local server failed; its terminal says why');
    }
  }
}
