import { Fault, messageOf } from '@porchlight/shared/contract';
import type { OpenStore } from '../../cli/store-command';
import { openTextFile } from './export-file/text-file';
import { importFile, type Tally } from './import-file';
import { rehearsalOf } from './rehearsal';

/** Long files report at each twentieth, which reads well in a terminal and in a log. */
const PROGRESS_STEP = 0.05;

function countsOf(tally: Tally, dryRun: boolean): string[] {
  return [
    `${dryRun ? 'To import' : 'Imported'}: ${tally.new}`,
    `Already there: ${tally.present}`,
    `Ended since an earlier import, and left so: ${tally.ended}`,
    `Bad rows: ${tally.bad}`,
  ];
}

/** `links import`. It fails if any row was left out, after importing all the others. */
export async function runImport(
  { records, config, name }: OpenStore,
  { path, dryRun = false }: { path: string; dryRun?: boolean },
): Promise<void> {
  const unreadable = (cause: string): Fault => new Fault(`Cannot import ${path}: ${cause}`);
  const file = await openTextFile(path).catch((error: unknown) => {
    throw unreadable(messageOf(error));
  });

  console.log(dryRun ? `Dry run: nothing is written to ${name}` : `Importing into ${name}`);
  const rehearsal = dryRun ? await rehearsalOf(records, config) : undefined;
  let reported = 0;
  const tally = await importFile(file, {
    destination: rehearsal ?? records,
    clients: config.assistants,
    onBadRow: (row, problem) => console.log(`Row ${row}: ${problem}`),
    onProgress(row) {
      if (file.shareRead() - reported < PROGRESS_STEP) return;
      reported = file.shareRead();
      console.error(`${Math.floor(reported * 100)}% read, at row ${row}`);
    },
  });
  await rehearsal?.close();

  const { stoppedBy, bad } = tally;
  if (tally.new + tally.present + tally.ended + bad === 0) {
    throw unreadable(stoppedBy ?? 'it holds no links');
  }
  console.log(countsOf(tally, dryRun).join('\n'));
  const rerun = 'It is safe to run the whole file again.';
  if (stoppedBy) throw new Fault(`The import stopped early: ${stoppedBy}. ${rerun}`);
  if (bad > 0) throw new Fault(`Mend the bad rows. ${rerun}`);
}
