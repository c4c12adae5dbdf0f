import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { launchCommand, runCommand, temporaryFolder } from '../../testing/command';
import { editableCopy, REWORDED_TITLE } from '../../testing/editable-copy';
import { freePorts } from '../../testing/free-ports';
import { copyPrebuiltReleases } from '../../testing/prebuilt';

const folder = temporaryFolder();
const copy = editableCopy();
const where = { cwd: folder, root: copy.root };
let running: ReturnType<typeof launchCommand> | undefined;

beforeAll(() => copyPrebuiltReleases(join(folder, '.porchlight')), 300_000);
afterEach(() => running?.stop('SIGKILL'));
afterAll(() => {
  rmSync(folder, { recursive: true });
  copy.remove();
});

async function serve(...command: string[]) {
  const port = await freePorts();
  running = launchCommand([...command, '--port', `${port}`], where);
  await running.prints(`Porchlight is ready at http://localhost:${port}`);
  const login = async () => (await fetch(`http://localhost:${port}/alexa/login`)).text();
  return { ...running, port, login };
}

test('a port in use is named', async () => {
  const port = await freePorts();
  const squatter = createServer().listen(port + 2, '127.0.0.1');
  await once(squatter, 'listening');
  const { code, stderr } = await runCommand(['start', '--port', `${port}`], where);
  squatter.close();
  expect([code, stderr]).toEqual([
    1,
    `Port ${port + 2}, for alexa, is in use. Choose another with --port.\n`,
  ]);
});

test('a bad config is named, with no stack trace', async () => {
  writeFileSync(join(folder, 'bad.json'), '{"brand": {"nmae": "x"}}');
  const { code, stderr } = await runCommand(['start', '--config', 'bad.json'], where);
  expect([code, stderr]).toEqual([
    1,
    'bad.json has faults:\n  - brand.nmae: unknown key. Did you mean "name"?\n',
  ]);
});

test('it releases only what changed, never undoes a rollback, and survives kill -9 on a new port', async () => {
  await copy.whileEdited(REWORDED_TITLE, async () => {
    const first = await serve('start');
    expect(first.printed.stdout.match(/Building \w+/g)).toEqual(['Building alexa']);
    expect(first.printed.stdout).toContain('owner@example.com, password porchlight-demo');
    expect(await first.login()).toContain('Reworded');
    const second = await runCommand(['start', '--port', `${await freePorts()}`], where);
    expect(second.stderr).toContain(`is being served on port ${first.port}`);

    await runCommand(['rollback', 'alexa'], where);
    await first.stop('SIGKILL');
    const again = await serve('start');
    expect(again.printed.stdout).not.toContain('Building');
    expect(await again.login()).not.toContain('Reworded');
    expect(await again.login()).toContain(`http://localhost:${again.port + 2}/live.json`);

    expect((await again.stop('SIGINT')).code).toBe(0);
    await expect(fetch(`http://localhost:${again.port + 4}`)).rejects.toThrow();
  });
});

test('a part that does not build is reported, and its last good release is served', async () => {
  const broken = {
    file: 'remote-alexa/src/login-screen.tsx',
    from: 'export default',
    to: 'export default {',
  };
  const site = await copy.whileEdited(broken, () => serve('start'));
  expect(site.printed.stderr).toMatch(
    /alexa does not build:.*login-screen\.tsx.*last good release/s,
  );
  expect(await site.login()).toContain('name="password"');
});

test('dev follows an edit to a text, builds no other remote, and releases nothing', async () => {
  const before = await runCommand(['releases'], where);
  const site = await serve('dev', 'alexa');
  const builds = (await fetch(`http://localhost:${site.port}/dev/builds`)).body.pipeThrough(
    new TextDecoderStream(),
  );
  await copy.whileEdited(REWORDED_TITLE, async () => {
    for await (const text of builds) if (text.includes('"part":"alexa"')) break;
    expect(site.printed.stderr).toBe('');
    expect(await site.login()).toContain('Reworded');
    await site.stop();
  });
  expect(site.printed.stdout.match(/(Building|Watching) \w+/g)).toEqual([
    'Watching shell',
    'Watching alexa',
  ]);
  expect(await runCommand(['releases'], where)).toEqual(before);
});

test('every command has an example in its help', async () => {
  const { stdout } = await runCommand(['--help'], where);
  const names = [...stdout.split('Commands:')[1].matchAll(/^ {2}([a-z-]+) /gm)].map(
    ([, name]) => name,
  );
  expect(names).toEqual(expect.arrayContaining(['start', 'deploy', 'links', 'catalogue']));
  for (const name of names.filter((each) => each !== 'help')) {
    expect((await runCommand([name, '--help'], where)).stdout).toMatch(
      new RegExp(`Examples?:\n +porchlight ${name}`),
    );
  }
  expect((await runCommand(['--version'], where)).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('dev shows a fault in the content until it is mended, whatever else is saved', async () => {
  const site = await serve('dev', 'alexa');
  const stream = (await fetch(`http://localhost:${site.port}/dev/builds`)).body;
  const events = stream.pipeThrough(new TextDecoderStream()).getReader();
  const until = async (wanted: string) => {
    while (!(await events.read()).value.includes(wanted));
  };
  await copy.whileEdited({ ...REWORDED_TITLE, to: '"title": "{nmae}' }, async () => {
    await until('{nmae}');
    const comment = { file: 'remote-alexa/src/Login.tsx', from: 'import', to: '// saved\nimport' };
    await copy.whileEdited(comment, async () => {
      const script = `http://localhost:${site.port + 2}/releases/dev/assets/login.js`;
      while (!(await (await fetch(script)).text()).includes('// saved')) await pause(50);
      await site.login();
      const opened = await fetch(`http://localhost:${site.port}/dev/builds`);
      const { value } = await opened.body.pipeThrough(new TextDecoderStream()).getReader().read();
      expect(value).toContain('{nmae}');
    });
  });
  await until('"faults":[]');
});
