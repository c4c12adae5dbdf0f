import { messageOf } from '@porchlight/shared/fault';
import { Command } from 'commander';
import { version } from '../../package.json';
import { registerCatalogue } from './commands/catalogue';
import { registerDeploy } from './commands/deploy';
import { registerDoctor } from './commands/doctor';
import { registerInit } from './commands/init';
import { registerLinks } from './commands/links';
import { registerMessages } from './commands/messages';
import { registerRelease } from './commands/release';
import { registerStart } from './commands/start';
import { registerVerifyLink } from './commands/verify-link';

// React draws the product pictures, and its development build is several times slower.
process.env.NODE_ENV ??= 'production';

const program = new Command('porchlight')
  .description("Runs, releases and deploys a smart-home device maker's website")
  .version(version)
  .showHelpAfterError('Add --help to see what this command takes.');

registerStart(program);
registerRelease(program);
registerInit(program);
registerDoctor(program);
registerDeploy(program);
registerCatalogue(program);
registerVerifyLink(program);
registerLinks(program);
registerMessages(program);

program.parseAsync().catch((error: unknown) => {
  console.error(process.env.PORCHLIGHT_DEBUG ? error : messageOf(error));
  // An open store or emulator would keep the process alive after a failure.
  process.stdout.write('', () => process.exit(1));
});
