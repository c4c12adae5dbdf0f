// Takes the place of the shell's `federation` and `remote-sources` in a baseline, whose route table
// imports every screen.
export function startFederation(): void {}

export async function remoteSources(): Promise<never[]> {
  return [];
}

export function foreignSource(): never {
  throw new Error('A baseline has no foreign remotes');
}
