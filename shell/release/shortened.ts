/** An address as a fault quotes it, since one may hold a whole file. */
export function shortened(address: string): string {
  return address.length > 80 ? `${address.slice(0, 80)}…` : address;
}
