// Runs Google's Auth emulator on a thread of its own, so that its slow start delays nothing else.
// It uses firebase-tools' internal modules, which is why that package's version is pinned.
const { readFileSync } = require('node:fs');
const { createServer } = require('node:http');
const { parentPort, workerData } = require('node:worker_threads');

const EMULATORS = 'firebase-tools/lib/emulator';
const { projectId, users, listenOn, changes } = workerData;

function replaceModule(name, exports) {
  const id = require.resolve(`${EMULATORS}/${name}`);
  require.cache[id] = { id, filename: id, loaded: true, exports };
}

// These three would load 1,700 modules of the Firebase command, none of which is used here.
const silent = { log() {}, logLabeled() {} };
replaceModule('emulatorLogger', { EmulatorLogger: { forEmulator: () => silent } });
replaceModule('auth/index', { SingleProjectMode: { NO_WARNING: 0 } });
replaceModule('registry', {
  EmulatorRegistry: {
    isRunning: () => false,
    url: (_emulator, request) => new URL(`http://${request.headers.host}`),
  },
});

// Every path lists Google's nine generic parameters, such as `prettyPrint`. The emulator ignores
// them, but would spend a second building a validator for each.
const { paths } = require(`${EMULATORS}/auth/apiSpec`).default;
for (const path of Object.values(paths)) {
  path.parameters = path.parameters?.filter((parameter) => !parameter.$ref) ?? [];
}

// The page that plays Google and Apple would ask other hosts for its styles and fonts.
const chooser = require(`${EMULATORS}/auth/widget_ui`);
const chooserStyles = readFileSync(require.resolve('./auth-emulator-chooser.css'), 'utf8');
const withoutOtherHosts = chooser.WIDGET_UI.replace(/^<(link href|script src)="https:.*$/gm, '');
chooser.WIDGET_UI = withoutOtherHosts.replace('</style>', `${chooserStyles}</style>`);

const { createApp } = require(`${EMULATORS}/auth/server`);
const { AgentProjectState } = require(`${EMULATORS}/auth/state`);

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
  const server = createServer({ keepAliveTimeout: 60_000 }, app);
  server.listen({ host: listenOn, port: 0, backlog: 4096 }, () => {
    parentPort.postMessage(server.address().port);
  });
});
