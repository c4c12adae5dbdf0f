/** Letters that Unicode does not take apart into a plain one and its accent. */
const PLAIN: Record<string, string> = { æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th' };

/** The marks of other scripts are their vowels, so only Latin accents go. */
const withoutAccents = (text: string): string =>
  text.replace(/[\u0300-\u036f]/g, '').replace(/[æœøłđðþ]/g, (letter) => PLAIN[letter] ?? letter);

/**
 * The ways in which people type a text on plain keys, in lower case: "Türgröße" gives "turgrosse"
 * and "tuergroesse". The first is the one without accents, and most texts have no second.
 */
export function spellingsOf(text: string): [string, ...string[]] {
  // By way of capitals, ß becomes ss and ı becomes i.
  const small = text.normalize('NFKD').toLowerCase().toUpperCase().toLowerCase();
  const plain = withoutAccents(small);
  const speltOut = withoutAccents(
    small
      .replace(/([aou])\u0308/g, '$1e')
      .replaceAll('ø', 'oe')
      .replaceAll('a\u030a', 'aa'),
  );
  return speltOut === plain ? [plain] : [plain, speltOut];
}

/** "Tür" is spelt like "TUR" and like "tuer", but those two are not alike. */
export function isSpeltAlike(one: string, other: string): boolean {
  const others = spellingsOf(other);
  return spellingsOf(one).some((spelling) => others.includes(spelling));
}
