// Takes the place of the shell's own loading in a baseline, whose route table imports every screen.
export function downloadOwnChunks(): void {}

export function startFederation(): void {}

export async function remoteSources(): Promise<never[]> {
  return [];
}

export function foreignSource(): never {
  throw new Error('A baseline has no foreign remotes');
}
