type Field = HTMLInputElement | HTMLTextAreaElement;

function textFields(): Field[] {
  const selector = 'main :is(input:not([type=checkbox], [type=radio]), textarea)[name]';
  return [...document.querySelectorAll<Field>(selector)];
}

function type(field: Field, value: string): void {
  // React wraps the element's own setter, and would take a value set through it for no change.
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), 'value')?.set?.call(field, value);
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Carries typed text and focus over a render that replaces the page's fields. */
export function keepTypedValues(replace: () => void): void {
  const before = textFields().map((field) => ({
    name: field.name,
    value: field.value,
    hasFocus: field === document.activeElement,
  }));
  replace();
  for (const field of textFields()) {
    const earlier = before.find(({ name }) => name === field.name);
    if (earlier?.value) type(field, earlier.value);
    if (earlier?.hasFocus) field.focus({ preventScroll: true });
  }
}
