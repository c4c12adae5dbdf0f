import { useFormik, type FormikValues } from 'formik';
import { useEffect, useMemo, useRef, type ComponentProps } from 'react';
import type { AnyObjectSchema } from 'yup';
import { typedValues } from '../../ui/typed-values';
import { useText } from '../link-context';

const WATCH_EVERY_MS = 200;

interface Options<Values> {
  initialValues: Values;
  schema: AnyObjectSchema;
  onSubmit(values: Values): void;
}

interface FillableForm<Values> {
  values: Values;
  isValid: boolean;
  formProps: ComponentProps<'form'>;
  fieldProps(
    name: keyof Values & string,
  ): ComponentProps<'input'> & { name: string; typed: string; error?: string };
}

/**
 * A Formik form whose fields own their text, while Formik follows them. So nothing is wiped that
 * was typed before the script arrived, or that a password manager filled in with no event.
 */
export function useFillableForm<Values extends FormikValues>({
  initialValues,
  schema,
  onSubmit,
}: Options<Values>): FillableForm<Values> {
  const text = useText<string>();
  const form = useRef<HTMLFormElement>(null);
  const formik = useFormik({ initialValues, validationSchema: schema, onSubmit });
  const { values, touched, errors } = formik;
  // Formik's own verdict comes a moment late, and calls an untouched form valid.
  const isValid = useMemo(() => schema.isValidSync(values), [schema, values]);

  function followFields(): void {
    if (!form.current) return;
    const typed = typedValues(form.current);
    const entries = Object.keys(values).map((name) => [name, typed[name] ?? ''] as const);
    const hasChanged = entries.some(([name, value]) => value !== values[name]);
    if (hasChanged) void formik.setValues(Object.fromEntries(entries) as Values);
    // A field that a password manager has filled is never left, and must still give its reason.
    const inUse = document.activeElement?.getAttribute('name');
    touch(entries.filter(([name, value]) => value && name !== inUse).map(([name]) => name));
  }

  function touch(names: string[]): void {
    for (const name of names) if (!touched[name]) void formik.setFieldTouched(name, true, false);
  }

  useEffect(() => {
    followFields();
    const watch = setInterval(followFields, WATCH_EVERY_MS);
    return () => clearInterval(watch);
  });

  return {
    values,
    isValid,
    formProps: {
      ref: form,
      // Should the browser ever submit this itself, the password stays out of the address.
      method: 'post',
      noValidate: true,
      onInput: followFields,
      onKeyDownCapture({ key }) {
        followFields();
        // With its button disabled, Enter submits nothing, and would say nothing.
        if (key === 'Enter') touch(Object.keys(values).filter((name) => values[name]));
      },
      onPointerDownCapture: followFields,
      onSubmit(event) {
        if (!isValid) return formik.handleSubmit(event);
        // Formik would check it all again, and draw the form twice, before anything is sent.
        event.preventDefault();
        onSubmit(values);
      },
    },
    fieldProps: (name) => ({
      name,
      required: true,
      typed: String(values[name]),
      defaultValue: initialValues[name],
      onBlur: formik.handleBlur,
      error: touched[name] && errors[name] ? text(String(errors[name])) : undefined,
    }),
  };
}
