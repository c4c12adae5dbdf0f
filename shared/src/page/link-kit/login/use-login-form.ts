import { useFormik, type FormikConfig } from 'formik';
import { useRef, type ComponentProps, type SyntheticEvent } from 'react';
import type { AnyObjectSchema } from 'yup';
import { typedValues } from '../../ui/typed-values';
import { useText } from '../link-context';
import styles from './login-form.module.css';
import { useAutofill } from './use-autofill';

interface LoginForm<Values> {
  values: Values;
  isValid: boolean;
  formProps: ComponentProps<'form'>;
  fieldProps(
    name: keyof Values & string,
  ): ComponentProps<'input'> & { name: string; typed: string; error?: string };
}

/** A Formik form that also counts what a password manager fills in. */
export function useLoginForm<Values extends Record<string, string>>(
  config: FormikConfig<Values> & { validationSchema: AnyObjectSchema },
): LoginForm<Values> {
  const text = useText<string>();
  const form = useRef<HTMLFormElement>(null);
  const formik = useFormik(config);
  const { values, touched, errors } = formik;

  async function readFields(): Promise<void> {
    if (!form.current) return;
    const typed = typedValues(form.current);
    const entries = Object.keys(values).map((name) => [name, typed[name] ?? ''] as const);
    // A field that a password manager has filled is never left, and must still give its reason.
    const inUse = document.activeElement?.getAttribute('name');
    for (const [name, value] of entries) {
      if (value && name !== inUse && !touched[name]) void formik.setFieldTouched(name, true, false);
    }
    if (entries.some(([name, value]) => value !== values[name])) {
      await formik.setValues(Object.fromEntries(entries) as Values);
    }
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    void readFields().then(formik.submitForm);
  }

  return {
    values,
    // Formik calls a form valid until it has first checked it, and so in every snapshot.
    isValid: config.validationSchema.isValidSync(values),
    formProps: {
      ...useAutofill(form, () => void readFields()),
      ref: form,
      className: styles.form,
      // Should the browser ever submit this itself, the password stays out of the address.
      method: 'post',
      noValidate: true,
      onSubmit: submit,
      onKeyDown(event) {
        // With its button disabled, Enter would submit nothing, and say nothing.
        const isEnter = event.key === 'Enter' && !event.nativeEvent.isComposing;
        if (isEnter && event.target instanceof HTMLInputElement) submit(event);
      },
    },
    fieldProps: (name) => ({
      name,
      required: true,
      onChange: formik.handleChange,
      onBlur: formik.handleBlur,
      // With `value`, any render would wipe what was filled in and not yet read.
      defaultValue: config.initialValues[name],
      typed: String(values[name]),
      error: touched[name] && errors[name] ? text(String(errors[name])) : undefined,
    }),
  };
}
