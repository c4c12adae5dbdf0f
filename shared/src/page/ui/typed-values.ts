/** What a form's named fields hold now, also if no input event said so. Empty ones are left out. */
export function typedValues(form: HTMLFormElement): Record<string, string> {
  const filled = [...new FormData(form)].filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string' && entry[1] !== '',
  );
  return Object.fromEntries(filled);
}
