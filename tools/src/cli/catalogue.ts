import type { Command } from 'commander';
import { openWorkspace } from '../workspace/workspace';
import { addCommand, type CommonOptions } from './command';

export function registerCatalogue(program: Command): void {
  const example = 'catalogue check products.xlsx';
  const catalogue = program
    .command('catalogue')
    .description('Work with the product sheet')
    .addHelpText('after', `\nExample:\n  porchlight ${example}`);
  addCommand(catalogue, {
    name: 'check',
    summary: 'Read a product sheet and list its faults by row and column',
    example,
  })
    .argument('<file>', 'a CSV or xlsx file')
    .option('--json', 'print the products, or the faults, as JSON')
    .action(async (file: string, options: CommonOptions & { json?: true }) => {
      const { checkSheet } = await import('../setup/check-sheet');
      await checkSheet(openWorkspace(options).config, file, options);
    });
}
