import type { ScreenContext } from '@porchlight/shared/contract';

/** Reads a file that every release has. */
export async function requiredData<T>({ readData }: ScreenContext, path: string): Promise<T> {
  const data = await readData<T>(path);
  if (data === undefined) throw new Error(`The catalogue's release has no ${path}`);
  return data;
}
