// Runs Google's Auth emulator on a thread of its own, so that its slow start delays nothing else.
const { readFileSync } = require('node:fs');
const { createServer } = require('node:http');
const { parentPort, workerData } = require('node:worker_threads');

// Node keeps quiet about a library's deprecated calls only while it is inside node_modules.
process.noDeprecation = true;

const { bundle, projectId, users, listenOn, changes } = workerData;
const { apiSpec, chooser, createApp, AgentProjectState } = require(bundle);

// Every path lists Google's nine generic parameters, such as `prettyPrint`. The emulator ignores
// them, but would spend a second building a validator for each.
for (const path of Object.values(apiSpec.paths)) {
  path.parameters = path.parameters?.filter((parameter) => !parameter.$ref) ?? [];
}

// The page that plays Google and Apple would ask other hosts for its styles and fonts.
const chooserStyles = readFileSync(require.resolve('./chooser.css'), 'utf8');
const withoutOtherHosts = chooser.WIDGET_UI.replace(/^<(link href|script src)="https:.*$/gm, '');
chooser.WIDGET_UI = withoutOtherHosts.replace('</style>', `${chooserStyles}</style>`);

/** Reports each change, so that the main thread can save it. */
class ReportingProject extends AgentProjectState {
  updateUserByLocalId(...change) {
    const user = super.updateUserByLocalId(...change);
    changes.postMessage({ userId: user.localId, user });
    return user;
  }

  deleteUser(user) {
    super.deleteUser(user);
    changes.postMessage({ userId: user.localId });
  }

  deleteAllAccounts() {
    const userIds = [...this.users.keys()];
    super.deleteAllAccounts();
    for (const userId of userIds) changes.postMessage({ userId });
  }
}

const project = new ReportingProject(projectId);
// The emulator's own import would stamp every account as if its password had just been reset.
for (const user of users) project.overwriteUserWithLocalId(user.localId, user);

createApp(projectId, undefined, new Map([[projectId, project]])).then((app) => {
  const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    const { headers, socket } = request;
    const isBrowser = 'origin' in headers || 'sec-fetch-site' in headers;
    if (isBrowser || headers.host !== `${listenOn}:${socket.localPort}`) {
      return response.writeHead(403).end();
    }
    // The emulator builds the links in its emails from this.
    headers.host = headers['x-forwarded-host'] ?? headers.host;
    app(request, response);
  });
  server.listen({ host: listenOn, port: 0, backlog: 4096 }, () => {
    parentPort.postMessage(server.address().port);
  });
});
