import type { ComponentProps, ReactElement, ReactNode } from 'react';
import styles from './Field.module.css';

interface Labelled {
  /** Also makes the control's id, unless `id` is given. */
  name: string;
  id?: string;
  label: string;
  error?: ReactNode;
  /** A small button inside the field, such as "Show". */
  action?: ReactNode;
}

interface ControlProps {
  id: string;
  name: string;
  className?: string;
  'aria-invalid'?: true;
  'aria-describedby'?: string;
}

function Frame({
  name,
  id = `field-${name}`,
  label,
  error,
  action,
  control,
}: Labelled & { control: (props: ControlProps) => ReactElement }): ReactElement {
  const errorId = `${id}-error`;
  const fault = error ? { 'aria-invalid': true as const, 'aria-describedby': errorId } : {};
  return (
    <div>
      <label className={styles.label} htmlFor={id}>
        {label}
      </label>
      <div className={styles.box}>
        {control({ id, name, className: styles.control, ...fault })}
        {action && <div className={styles.action}>{action}</div>}
      </div>
      <p id={errorId} className={styles.error} aria-live="polite">
        {error}
      </p>
    </div>
  );
}

/** It keeps a line free for its error, so that a button below never moves away from a press. */
export function Field({
  name,
  id,
  label,
  error,
  action,
  ...input
}: Labelled & ComponentProps<'input'>): ReactElement {
  const frame = { name, id, label, error, action };
  return <Frame {...frame} control={(props) => <input {...props} {...input} />} />;
}

export function TextArea({
  name,
  id,
  label,
  error,
  ...textarea
}: Omit<Labelled, 'action'> & ComponentProps<'textarea'>): ReactElement {
  const frame = { name, id, label, error };
  return <Frame {...frame} control={(props) => <textarea {...props} {...textarea} />} />;
}
