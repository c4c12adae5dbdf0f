import { rmSync } from 'node:fs';
import { runCommand, temporaryFolder } from '../../testing/command';

const home = temporaryFolder();
// No stored login, no message of the day and no update check: it has nobody to call.
const env = { XDG_CONFIG_HOME: home, CI: 'true', NO_UPDATE_NOTIFIER: '1' };
afterAll(() => rmSync(home, { recursive: true }));

test("flags reach Firebase's own command, and its failure is ours", async () => {
  const version = await runCommand(['firebase', '--version'], { env, cwd: home });
  expect(version).toMatchObject({ code: 0, stdout: expect.stringMatching(/^15\./) });
  expect((await runCommand(['firebase', 'no-such-command'], { env, cwd: home })).code).toBe(1);
});
