import type { Command } from 'commander';
import { openWorkspace } from '../workspace/workspace';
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
      await withStore(options, async ({ records, name }) => {
        const health = await readHealth(openWorkspace(options), records, options);
        console.log(
          options.json
            ? JSON.stringify(health, null, 2)
            : `The last 30 days in ${name}:\n\n${formatHealth(health)}`,
        );
      });
    });
}
