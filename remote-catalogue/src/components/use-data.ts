import { withDeadline, type ScreenContext } from '@porchlight/shared/contract';
import { useDownload, type Progress } from '@porchlight/shared/ui';
import { useState } from 'react';
import { DATA_FILES } from '../product/release-data';

/** The shell starts to load an older release after five seconds. */
const WAITS_MS = 3000;

/** By path. A file that the release does not have is there as undefined. */
type Arrived = Map<string, unknown>;

/** For the files that a large catalogue's page fetches only at need. */
export interface DataSource {
  readData: ScreenContext['readData'];
  arrived: Arrived;
}

async function readAll(readData: DataSource['readData'], paths: string[]): Promise<Arrived> {
  const values = await Promise.all(paths.map((path) => readData(path)));
  const arrived = new Map(paths.map((path, index) => [path, values[index]]));
  const lacksModels = arrived.has(DATA_FILES.models) && !arrived.get(DATA_FILES.models);
  if (lacksModels) throw new Error(`The catalogue's release has no ${DATA_FILES.models}`);
  return arrived;
}

/** Waits a little for what the address asks for, so that Back and reload find the page at its height. */
export async function sourceWith(
  { readData }: ScreenContext,
  paths: string[],
): Promise<DataSource> {
  const none = (): Arrived => new Map();
  return { readData, arrived: await withDeadline(readAll(readData, paths), WAITS_MS).catch(none) };
}

export function useData(source: DataSource, paths: string[]): [Arrived, Progress] {
  const [arrived, setArrived] = useState(source.arrived);
  const missing = paths.filter((path) => !arrived.has(path));
  const progress = useDownload(missing.join(), async () => {
    const more = await readAll(source.readData, missing);
    setArrived((before) => new Map([...before, ...more]));
  });
  return [arrived, progress];
}
