// The real local stack, with each origin's server open to faults that a test orders over IPC.
import { sendText } from '@porchlight/local';
import { startStack } from '../src/serve/stack';
import { openWorkspace } from '../src/workspace/workspace';

const FAULTS = {
  missing: (response) =>
    sendText(response.setHeader('Access-Control-Allow-Origin', '*'), 404, 'Gone'),
  down: (response) => sendText(response, 503, 'Down'),
  hang: () => undefined,
  // The real headers, a year's caching among them, over half of the body.
  cut: (response, answer) => {
    const { end, writeHead } = response;
    response.writeHead = (status) => {
      response.removeHeader('Content-Length');
      return writeHead.call(response, status);
    };
    response.end = (body = '') => end.call(response, body.slice(0, body.length / 2));
    answer();
  },
  late: (_response, answer) => setTimeout(answer, 1000),
  altered: (response) => {
    const headers = { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/javascript' };
    response
      .writeHead(200, { ...headers, 'Cache-Control': 'no-store' })
      .end('window.altered = true');
  },
};

async function main({ port, accountsFile, isPrebuilt, ...options }) {
  const prepare = isPrebuilt ? async (target) => target : undefined;
  const stack = await startStack({ ...openWorkspace(options), port, accountsFile, prepare });
  let faults = [];
  let requests = [];

  for (const [part, server] of Object.entries(stack.servers)) {
    const { handler } = server;
    server.handler = (request, response) => {
      // Browsers that share the site at one time are told apart by this.
      const visitor = /Visitor\/(\S+)/.exec(request.headers['user-agent'])?.[1];
      requests.push({ part, url: request.url, visitor });
      // Loopback gains nothing by compression, and a fault can then cut the bytes themselves.
      if (request.headers['accept-encoding'] !== 'br') delete request.headers['accept-encoding'];
      const applies = (each) =>
        each.part === part &&
        each.visitor === visitor &&
        each.times > 0 &&
        new RegExp(each.match).test(request.url);
      const ordered = faults.find(applies);
      if (!ordered) return handler(request, response);
      ordered.times -= 1;
      FAULTS[ordered.fault](response, () => handler(request, response));
    };
  }

  const orders = {
    stopServer: (part) => stack.servers[part].close(),
    startServer: (part) => stack.servers[part].close().then(() => stack.servers[part].listen()),
    breakRequests: (fault) => void faults.push({ match: '', times: Infinity, ...fault }),
    mendRequests: (visitor) => void (faults = faults.filter((each) => each.visitor !== visitor)),
    requests(part) {
      const asked = requests.filter((each) => each.part === part);
      requests = requests.filter((each) => each.part !== part);
      return asked.map(({ url }) => url);
    },
    requestsOf: (visitor) => requests.filter((each) => each.visitor === visitor),
  };
  process.on('message', async ({ order, argument }) =>
    process.send({ result: await orders[order](argument) }),
  );
  process.on('disconnect', () => stack.close().then(() => process.exit()));
  process.send({ result: stack.environment });
}

void main(JSON.parse(process.argv[2]));
