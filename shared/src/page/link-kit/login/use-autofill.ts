import { useEffect, useEffectEvent, type ComponentProps, type RefObject } from 'react';

/** Calls `onSet` when a script in the page sets the field's value. Gives what undoes this. */
function watchValue(field: HTMLInputElement, onSet: () => void): () => void {
  // React has put a `value` of its own on every field.
  const value = Object.getOwnPropertyDescriptor(field, 'value') ?? {};
  Object.defineProperty(field, 'value', {
    set(text: string) {
      value.set?.call(field, text);
      queueMicrotask(onSet);
    },
  });
  return () => Object.defineProperty(field, 'value', value);
}

/**
 * A field may be filled before the page's script has arrived, or with no input event. With the props
 * that this gives, a form calls `read` at each sign of that, and before any press.
 */
export function useAutofill(
  form: RefObject<HTMLFormElement | null>,
  read: () => void,
): ComponentProps<'form'> {
  const onSet = useEffectEvent(read);
  useEffect(() => {
    const fields = [...(form.current?.querySelectorAll('input') ?? [])];
    const undos = fields.map((field) => watchValue(field, () => onSet()));
    return () => undos.forEach((undo) => undo());
  }, [form]);
  useEffect(read);

  return {
    // The form's stylesheet animates a field that the browser has filled.
    onAnimationStart: read,
    onFocusCapture: read,
    onPointerOver: read,
    onPointerDown: read,
  };
}
