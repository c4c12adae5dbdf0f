// For what the command tells the maker, which is always in English.

export function counted(count: number, one: string): string {
  return `${count} ${one}${count === 1 ? '' : 's'}`;
}

export function listed(items: string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}
