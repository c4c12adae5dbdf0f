import type { ContactMessage } from '@porchlight/shared/contract';
import {
  Button,
  Field,
  Notice,
  TextArea,
  typedValues,
  useHydrated,
  useTypedValues,
} from '@porchlight/shared/ui';
import { useFormik } from 'formik';
import { useEffect, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { contactSchema } from './contact-schema';
import styles from './Contact.module.css';
import { sendMessage, type Outcome } from './send-message';

const EMPTY: ContactMessage = { name: '', email: '', subject: '', message: '' };
const FIELDS = Object.keys(EMPTY) as (keyof ContactMessage)[];

export function ContactForm(): ReactElement {
  const hydrated = useHydrated();
  const [outcome, setOutcome] = useState<Outcome>();
  const notice = useRef<HTMLDivElement>(null);
  // State would be a render too late to stop the second of two quick presses.
  const isBusy = useRef(false);

  const formik = useFormik({
    initialValues: EMPTY,
    validationSchema: contactSchema,
    onSubmit: async (values) => setOutcome(await sendMessage(contactSchema.cast(values))),
  });
  const form = useTypedValues((typed) => formik.setValues({ ...EMPTY, ...typed }));

  const { resetForm } = formik;
  useEffect(() => {
    // Focus moves first: leaving a field that was just emptied would show its error.
    notice.current?.focus();
    if (outcome?.tone === 'success') resetForm();
  }, [outcome, resetForm]);

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isBusy.current) return;
    isBusy.current = true;
    setOutcome(undefined);
    // Autofill may have filled the fields with no input event.
    const values = { ...EMPTY, ...typedValues(event.currentTarget) };
    await formik.setValues(values, false);
    const errors = await formik.validateForm(values);
    const invalid = FIELDS.find((name) => errors[name]);
    if (invalid) form.current?.querySelector<HTMLElement>(`[name=${invalid}]`)?.focus();
    await formik.submitForm();
    isBusy.current = false;
  }

  const field = (name: keyof ContactMessage): { name: string; error?: string | false } => ({
    ...formik.getFieldProps(name),
    error: formik.touched[name] && formik.errors[name],
  });

  return (
    <form ref={form} method="post" noValidate onSubmit={submit} className={styles.form}>
      <div className={styles.pair}>
        <Field label="Name" autoComplete="name" required {...field('name')} />
        <Field
          label="Email"
          inputMode="email"
          autoComplete="email"
          autoCapitalize="none"
          spellCheck={false}
          required
          {...field('email')}
        />
      </div>
      <Field label="Subject (optional)" {...field('subject')} />
      <TextArea label="Message" rows={6} required {...field('message')} />
      <Button type="submit" wide disabled={!hydrated} aria-disabled={formik.isSubmitting}>
        {formik.isSubmitting ? 'Sending…' : 'Send message'}
      </Button>
      {outcome && (
        <Notice ref={notice} tone={outcome.tone} tabIndex={-1} className={styles.outcome}>
          {outcome.text}
        </Notice>
      )}
      <noscript>
        <Notice className={styles.outcome}>Turn on JavaScript to send this form.</Notice>
      </noscript>
    </form>
  );
}
