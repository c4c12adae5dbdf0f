import { once } from 'node:events';
import { request as forward, type IncomingMessage, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { EmulatorUser } from '../accounts/emulator-user';
import { bundleAuthEmulator } from './bundle';

const LOOPBACK = '127.0.0.1';

interface Change {
  userId: string;
  /** Absent when the user was deleted. */
  user?: EmulatorUser;
}

export interface AuthEmulator {
  /** Its private address, once it answers. That is for this process: browsers are refused there. */
  host: Promise<string>;
  /** Passes a request on, and holds the reply until `onChange` has seen what it changed. */
  proxy(request: IncomingMessage, response: ServerResponse): Promise<void>;
  close(): Promise<void>;
}

export async function startAuthEmulator(
  projectId: string,
  users: EmulatorUser[],
  onChange: (change: Change) => Promise<void>,
): Promise<AuthEmulator> {
  const bundle = await bundleAuthEmulator();
  const { port1: changes, port2 } = new MessageChannel();
  const worker = new Worker(join(__dirname, 'thread.js'), {
    workerData: { bundle, projectId, users, listenOn: LOOPBACK, changes: port2 },
    transferList: [port2],
    execArgv: [],
  });
  const host = once(worker, 'message').then(([port]) => `${LOOPBACK}:${port}`);

  let handled = Promise.resolve();
  const handle = (change: Change): void => {
    handled = handled.then(() => onChange(change));
  };
  changes.on('message', handle);
  const catchUp = (): Promise<void> => {
    for (let next; (next = receiveMessageOnPort(changes));) handle(next.message as Change);
    return handled;
  };

  return {
    host,
    async proxy(request, response) {
      const { method, url: path } = request;
      // The private port answers only under its own name, and to no browser.
      const headers = { ...request.headers, 'x-forwarded-host': request.headers.host };
      for (const name of ['host', 'origin', 'sec-fetch-site'] as const) delete headers[name];
      const outgoing = forward(`http://${await host}`, { method, headers, path });
      request.pipe(outgoing);
      const [reply] = (await once(outgoing, 'response')) as [IncomingMessage];
      outgoing.on('error', () => response.destroy());
      await catchUp();
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers));
    },
    async close() {
      await worker.terminate();
      await catchUp();
      changes.close();
    },
  };
}
