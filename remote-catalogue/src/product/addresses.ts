export const LIST_PATH = '/catalogue';
export const COMPARISON_PATH = '/catalogue/compare';
export const MANUALS_PATH = '/SmartIoTDevices/manual';

export const MOST_COMPARED = 4;

/** A code is part of an address and of file names, so it has no slash, comma or other sign. */
export const CODE_PATTERN = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} +._-]{0,59}$/u;

/** Codes match in any case. A space matches a plus, which an address may have turned into one. */
export function keyOf(code: string): string {
  return code.normalize('NFC').trim().toLowerCase().replaceAll(' ', '+');
}

export function productPath(code: string): string {
  return `/product/${encodeURIComponent(code)}/info`;
}

export function categoryPath(category: string): string {
  return `${LIST_PATH}#${category}`;
}

export function comparisonPath(codes: string[]): string {
  return `${COMPARISON_PATH}?models=${codes.map(encodeURIComponent).join(',')}`;
}

/** The model that a product address asks for, as it was typed. */
export function modelIn(pathname: string): string {
  const segment = pathname.split('/')[2] ?? '';
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** The products that a list of codes names, without unknown codes and repeats. */
export function pickProducts<T extends { code: string }>(codes: string | null, all: T[]): T[] {
  const keys = new Set(codes?.split(',').map(keyOf));
  return [...keys]
    .flatMap((key) => all.find(({ code }) => keyOf(code) === key) ?? [])
    .slice(0, MOST_COMPARED);
}
