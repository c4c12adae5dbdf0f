import type { Command } from 'commander';
import type { ExportOptions } from '../support/messages/export-messages';
import { addStoreCommand, withStore, type StoreOptions } from './store-command';

export function registerMessages(program: Command): void {
  addStoreCommand(program, {
    name: 'messages',
    summary: "export the contact form's messages as CSV",
    example: 'messages --out messages.csv',
  })
    .option('--out <file>', 'write to this new file (default: standard output)')
    .option('--json', 'as JSON, exactly as they were written')
    .option('--semicolons', 'for Excel in regions that write a decimal comma')
    .action(async (options: StoreOptions & ExportOptions) => {
      const { exportMessages } = await import('../support/messages/export-messages');
      await withStore(options, (store) => exportMessages(store, options));
    });
}
