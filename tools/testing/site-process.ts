// The real local stack, with each origin's server open to faults that a test orders over IPC.
import { openWorkspace } from '../src/workspace/workspace';
import { sendText } from '../src/local/send-file';
import { startStack } from '../src/local/stack';

const FAULTS = {
  missing: (response) =>
    sendText(response.setHeader('Access-Control-Allow-Origin', '*'), 404, 'Gone'),
  hang: () => undefined,
  late: (_response, answer) => setTimeout(answer, 1000),
  altered: (response) => {
    const headers = { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/javascript' };
    response
      .writeHead(200, { ...headers, 'Cache-Control': 'no-store' })
      .end('window.altered = true');
  },
};

async function main({ port, accountsFile, ...options }) {
  const stack = await startStack({ ...openWorkspace(options), port, accountsFile });
  let faults = [];
  const requests = {};

  for (const [part, server] of Object.entries(stack.servers)) {
    const { handler } = server;
    requests[part] = [];
    server.handler = (request, response) => {
      requests[part].push(request.url);
      const applies = (each) =>
        each.part === part && each.times > 0 && new RegExp(each.match).test(request.url);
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
    mendRequests: () => void (faults = []),
    requests: (part) => requests[part].splice(0),
  };
  process.on('message', async ({ order, argument }) =>
    process.send({ result: await orders[order](argument) }),
  );
  process.on('disconnect', () => stack.close().then(() => process.exit()));
  process.send({ result: stack.environment });
}

void main(JSON.parse(process.argv[2]));
