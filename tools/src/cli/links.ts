import type { Command } from 'commander';
import type { LinkChoice } from '../support/links/support';
import { choose } from './command';
import { addStoreCommand, withStore, type StoreOptions } from './store-command';

export function registerLinks(program: Command): void {
  const links = program
    .command('links')
    .description("import, list and end customers' links")
    .addHelpText('after', '\nExample:\n  porchlight links list owner@example.com');

  addStoreCommand(links, {
    name: 'import',
    summary: "take over an old server's refresh tokens, so that customers stay linked",
    example: 'links import old-links.csv --dry-run',
  })
    .argument('<file>', 'CSV or JSON Lines with assistant, user id, refresh token and locations')
    .option('--dry-run', 'check every row, and write nothing')
    .action(async (path: string, options: StoreOptions & { dryRun?: boolean }) => {
      const { runImport } = await import('../support/links/run-import');
      await withStore(options, (store) => runImport(store, { path, dryRun: options.dryRun }));
    });

  addStoreCommand(links, {
    name: 'list',
    summary: "show a customer's links",
    example: 'links list owner@example.com',
  })
    .argument('<email>', "the customer's account")
    .action(async (email: string, options: StoreOptions) => {
      const { describeLinks } = await import('../support/links/support');
      await withStore(options, async (store) => console.log(await describeLinks(store, email)));
    });

  addStoreCommand(links, {
    name: 'revoke',
    summary: "end a customer's links at once",
    example: 'links revoke owner@example.com --assistant alexa',
  })
    .argument('<email>', "the customer's account")
    .option('--assistant <name>', "only this assistant's links")
    .option('--link <id>', 'only this link, as "links list" shows it')
    .action(async (email: string, options: StoreOptions & LinkChoice) => {
      const { revokeLinks } = await import('../support/links/support');
      await withStore(options, async (store) => {
        choose(options.assistant, Object.keys(store.config.assistants));
        console.log(await revokeLinks(store, email, options));
      });
    });
}
