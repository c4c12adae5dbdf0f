import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { runCommand, temporaryFolder } from '../../testing/command';

test("verify-link names the certificate's issuer, and stops at one that is not trusted", async () => {
  const folder = temporaryFolder();
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1';
  const names = ['-subj', "/O=Let's Encrypt/CN=Sample", '-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync('openssl', [...request.split(' '), ...names, '-keyout', key, '-out', cert], {
    stdio: 'ignore',
  });
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (_, response) =>
    response.writeHead(404).end(),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const args = ['verify-link', `https://127.0.0.1:${server.address().port}`];

  const untrusted = await runCommand(args);
  const trusted = await runCommand(args, { env: { NODE_EXTRA_CA_CERTS: cert } });
  server.close().closeAllConnections();
  rmSync(folder, { recursive: true });

  expect(untrusted.stdout).toMatch(
    /FAILED.*certificate.*\n.*SELF_SIGNED.*Issued by Let's Encrypt, Sample[^]*0 passed, 1 failed/,
  );
  expect(trusted.stdout).toMatch(
    /passed.*certificate is trusted\n +Issued by Let's Encrypt, Sample, until .*Amazon/,
  );
});
