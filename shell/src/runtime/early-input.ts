type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export interface EarlyInput {
  /** Reads the fields, before a render resets them. Fields that were replaced can wait. */
  note(): void;
  /** Does it all again, now that the screen is listening. */
  replay(): void;
}

function fields(): Field[] {
  return [...document.querySelectorAll<Field>('main :is(input, textarea, select)[name]')];
}

function isTickable(field: Field): field is HTMLInputElement {
  return field.type === 'checkbox' || field.type === 'radio';
}

function stateOf(field: Field): string | boolean {
  return isTickable(field) ? field.checked : field.value;
}

function defaultOf(field: Field): string | boolean {
  if (isTickable(field)) return field.defaultChecked;
  if ('defaultValue' in field) return field.defaultValue;
  const options = [...field.options];
  return (options.find(({ defaultSelected }) => defaultSelected) ?? options[0])?.value ?? '';
}

/** The field itself, or the one that a render has put in its place. */
function twinOf(field: Field): Field | undefined {
  const isTwin = (other: Field): boolean =>
    other.name === field.name && (!isTickable(field) || other.value === field.value);
  return field.isConnected ? field : fields().find(isTwin);
}

/** React ignores an event unless the value differs from the last one set through the element. */
function enter(field: Field, state: string | boolean): void {
  if (typeof state === 'boolean') {
    // A radio button is cleared by the choice of another.
    if (!isTickable(field) || (!state && field.type === 'radio')) return;
    field.checked = !state;
    return field.click();
  }
  field.value = state ? '' : ' ';
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), 'value')?.set?.call(field, state);
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Does what the browser does for a real Enter, unless the screen has drawn another form by now. */
function pressEnter(field: Field, others: Field[]): void {
  const twin = twinOf(field);
  if (!twin || !others.every(twinOf)) return;
  const press = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true });
  if (twin.dispatchEvent(press)) twin.form?.querySelector<HTMLElement>('[type=submit]')?.click();
}

/** Follows what is done to a page that has no script yet, so that none of it is lost to a render. */
export function watchEarlyInput(): EarlyInput {
  const defaults = new Map(fields().map((field) => [field, defaultOf(field)]));
  const answers = [...document.querySelectorAll<HTMLDetailsElement>('main details[id]')];
  let focused = document.activeElement;
  const followFocus = ({ target }: Event): void => void (focused = target as Element);
  addEventListener('focusin', followFocus);
  let changes: [Field, string | boolean][] | undefined;
  let entered: Field | undefined;
  let selection: [number | null, number | null] | undefined;

  function note(): void {
    if (changes) return;
    removeEventListener('focusin', followFocus);
    const states = [...defaults.keys()].map((field): [Field, string | boolean] => [
      field,
      stateOf(field),
    ]);
    changes = states.filter(([field, state]) => state !== defaults.get(field));
    entered = [...defaults.keys()].find((field) => field.hasAttribute('data-entered'));
    entered?.removeAttribute('data-entered');
    const { selectionStart = null, selectionEnd = null } = (focused ??
      {}) as Partial<HTMLInputElement>;
    selection = [selectionStart, selectionEnd];
  }

  function replay(): void {
    note();
    for (const [field, state] of changes ?? []) {
      const twin = twinOf(field);
      if (twin) enter(twin, state);
    }
    for (const { id, open } of answers)
      if (open) document.getElementById(id)?.setAttribute('open', '');

    const field = [...defaults.keys()].find((each) => each === focused);
    const twin = field && twinOf(field);
    if (twin !== field) twin?.focus({ preventScroll: true });
    const [start = null, end = null] = selection ?? [];
    if (twin && start !== null && 'setSelectionRange' in twin && twin.selectionStart !== null) {
      twin.setSelectionRange(start, end);
    }
    if (entered) pressEnter(entered, [...defaults.keys()]);
  }

  return { note, replay };
}
