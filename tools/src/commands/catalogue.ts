import type { Command } from 'commander';
import { counted } from '../../../remote-catalogue/src/product/wording';
import { SheetFault } from '../../../remote-catalogue/src/sheet/faults';
import type { Sheet } from '../../../remote-catalogue/src/sheet/read-sheet';
import { addCommand, openWorkspace, type CommonOptions } from './command';

function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

function printSummary(file: string, { products, ignoredColumns }: Sheet): void {
  console.log(`${file} has ${counted(products.length, 'model')} and no faults.`);
  for (const category of new Set(products.map((product) => product.category))) {
    const family = products.filter((product) => product.category === category);
    console.log(`  ${category}: ${family.length}`);
  }
  const samples = products.filter(({ sample }) => sample).length;
  if (samples > 0) console.log(`Marked as sample content: ${counted(samples, 'model')}.`);
  if (ignoredColumns.length > 0) {
    console.log(`Columns that the site does not show: ${ignoredColumns.join(', ')}.`);
    console.log('To show one in the specification table, begin its heading with "Spec:".');
  }
}

async function check(file: string, options: CommonOptions & { json?: true }): Promise<void> {
  const { readSheet } = await import('../../../remote-catalogue/src/sheet/read-sheet');
  try {
    const sheet = await readSheet(openWorkspace(options).config, file);
    if (options.json) printJson(sheet.products);
    else printSummary(file, sheet);
  } catch (error) {
    if (options.json && error instanceof SheetFault) printJson({ faults: error.faults });
    throw error;
  }
}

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
    .action(check);
}
