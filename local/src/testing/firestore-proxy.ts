// Stands before Firestore's emulator, and adds the failures of a real network and a real service.
import { once } from 'node:events';
import { connect, createServer as createGrpcServer, type IncomingHttpHeaders } from 'node:http2';
import { createConnection, createServer, type AddressInfo, type Socket } from 'node:net';

export async function proxyFirestore(emulatorHost: string) {
  const emulator = connect(`http://${emulatorHost}`);
  const sockets: Socket[] = [];
  const proxy = {
    host: '',
    seen: [] as { method: string; headers: IncomingHttpHeaders }[],
    /** By a method's name: the gRPC status that its next call gets. */
    failOnce: new Map<string, number>(),
    /** The next call of this method is lost, and so is all that its connection carries after it. */
    silenceAt: undefined as string | undefined,
    close() {
      for (const socket of sockets) socket.destroy();
      emulator.destroy();
      door.close();
      grpc.close();
    },
  };

  const grpc = createGrpcServer().on('stream', (call, headers) => {
    const method = headers[':path']!.split('/').at(-1)!;
    proxy.seen.push({ method, headers });
    call.on('error', () => {});
    if (method === proxy.silenceAt) {
      proxy.silenceAt = undefined;
      return sockets.forEach((socket) => socket.unpipe());
    }
    const status = proxy.failOnce.get(method);
    if (proxy.failOnce.delete(method)) {
      const failure = { 'content-type': 'application/grpc', 'grpc-status': status };
      return call.resume().respond(failure, { endStream: true });
    }
    const passed = call.pipe(emulator.request(headers)).on('error', () => call.destroy());
    let trailers = {};
    passed.on('trailers', (given) => (trailers = given));
    passed.on('response', (reply) => {
      if (call.destroyed) return;
      const endStream = 'grpc-status' in reply;
      call.respond(reply, { endStream, waitForTrailers: !endStream });
      if (!endStream) passed.pipe(call).on('wantTrailers', () => call.sendTrailers(trailers));
    });
  });
  const door = createServer((outer) => {
    const inner = createConnection((grpc.address() as AddressInfo).port, '127.0.0.1');
    for (const socket of [outer, inner]) sockets.push(socket.on('error', () => {}));
    outer.pipe(inner).pipe(outer);
  });
  await Promise.all([grpc, door].map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  proxy.host = `127.0.0.1:${(door.address() as AddressInfo).port}`;
  return proxy;
}
