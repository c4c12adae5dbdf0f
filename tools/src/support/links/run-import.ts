import { Fault, messageOf } from '@porchlight/shared/contract';
import type { ImportRun } from '../../records/import-run';
import type { OpenStore } from '../open-store';
import { openTextFile } from './export-file/text-file';
import { importFile, type Tally } from './import-file';

/** Long files report at each twentieth, which reads well in a terminal and in a log. */
const PROGRESS_STEP = 0.05;

export interface ImportChoices {
  dryRun?: boolean;
  endMissing?: boolean;
}

function countsOf(tally: Tally, dryRun: boolean): string[] {
  return [
    `${dryRun ? 'To import' : 'Imported'}: ${tally.new}`,
    `Already there: ${tally.present}`,
    `Ended since the export or an earlier import, and left so: ${tally.ended}`,
    `Bad rows: ${tally.bad}`,
  ];
}

/** Names each imported link that the file has narrowed or dropped, and gives the counts. */
async function catchUp(
  run: ImportRun,
  { dryRun, endMissing = false }: ImportChoices,
): Promise<string[]> {
  let [narrowed, missing] = [0, 0];
  for await (const { id, assistant, userId, lostLocations } of run.catchUp({ endMissing })) {
    if (lostLocations) narrowed += 1;
    else missing += 1;
    const change = lostLocations ? `loses ${lostLocations.join(', ')}` : 'is not in this file';
    console.log(`Link ${id} (${assistant}, user ${userId}) ${change}`);
  }
  const ending = dryRun ? 'to end' : 'ended';
  const counts = [
    `${dryRun ? 'To narrow' : 'Narrowed'}: ${narrowed}`,
    `Imported before, not in this file, and ${endMissing ? ending : 'still working'}: ${missing}`,
  ];
  const advice = "If this file is all of the old server's links, add --end-missing to end those.";
  return missing > 0 && !endMissing ? [...counts, advice] : counts;
}

/** `links import`. It fails if any row was left out, after importing all the others. */
export async function runImport(
  { records, config, name }: OpenStore,
  path: string,
  choices: ImportChoices,
): Promise<void> {
  const { dryRun = false } = choices;
  const unreadable = (cause: string): Fault => new Fault(`Cannot import ${path}: ${cause}`);
  const file = await openTextFile(path).catch((error: unknown) => {
    throw unreadable(messageOf(error));
  });

  console.log(dryRun ? `Dry run: nothing is written to ${name}` : `Importing into ${name}`);
  const run = records.beginImport({ dryRun });
  try {
    let reported = 0;
    const tally = await importFile(file, {
      destination: run,
      clients: config.assistants,
      onBadRow: (row, problem) => console.log(`Row ${row}: ${problem}`),
      onProgress(row) {
        if (file.shareRead() - reported < PROGRESS_STEP) return;
        reported = file.shareRead();
        console.error(`${Math.floor(reported * 100)}% read, at row ${row}`);
      },
    });
    const { stoppedBy, bad, isClear } = tally;
    if (tally.new + tally.present + tally.ended + bad === 0) {
      throw unreadable(stoppedBy ?? 'it holds no links');
    }
    // A row that cannot be read may hold just the link or location that seems to be gone.
    const changes = isClear
      ? await catchUp(run, choices)
      : ['No earlier link is narrowed or ended until every row can be read, and all agree.'];
    console.log([...countsOf(tally, dryRun), ...changes].join('\n'));
    const rerun = 'It is safe to run the whole file again.';
    if (stoppedBy) throw new Fault(`The import stopped early: ${stoppedBy}. ${rerun}`);
    if (bad > 0) throw new Fault(`Mend the bad rows. ${rerun}`);
  } finally {
    await run.close();
  }
}
