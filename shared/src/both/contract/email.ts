/** Persian and Indic spelling puts a joiner between two letters. The group keeps those. */
const INVISIBLE = /([^\p{ASCII}\p{DI}\s]\p{Join_Control})(?=[^\p{ASCII}\p{DI}\s])|\p{DI}/gu;

/** An address that is copied from a contact card or a page brings spaces and invisible marks along. */
export function tidyEmail(typed: string): string {
  return typed.replace(INVISIBLE, '$1').trim();
}

/** The form in which Firebase keeps an account's address. */
export function accountEmail(typed: string): string {
  return tidyEmail(typed).toLowerCase();
}
