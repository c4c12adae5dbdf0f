// Takes the place of the shell's `remote-sources` in the baseline that has no federation.
export async function remoteSources(): Promise<never[]> {
  return [];
}

export function foreignSource(): never {
  throw new Error('The baseline has no remotes');
}
