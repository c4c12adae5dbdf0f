import type { Command } from 'commander';
import { printJson } from '../workspace/standard-output';
import { addStoreCommand, withStore, type StoreOptions } from './store-command';

export function registerHealth(program: Command): void {
  addStoreCommand(program, {
    name: 'health',
    summary: 'show how many visitors each release of a link screen has linked',
    example: 'health --json',
  })
    .option('--json', 'print JSON')
    .action(async (options: StoreOptions & { json?: boolean }) => {
      const { formatHealth, readHealth } = await import('../funnel/health');
      await withStore(options, async (store) => {
        const health = await readHealth(store, store.records, options);
        if (options.json) return printJson(health, store.name);
        console.log(`The last 30 days in ${store.name}:\n\n${formatHealth(health)}`);
      });
    });
}
