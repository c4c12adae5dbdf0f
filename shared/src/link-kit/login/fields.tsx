import { useState, type ComponentProps, type ReactElement } from 'react';
import { Field } from '../../ui/Field';
import { VisuallyHidden } from '../../ui/VisuallyHidden';
import { useText } from '../link-context';
import styles from './fields.module.css';

type FieldProps = Omit<ComponentProps<typeof Field>, 'label'>;

const AS_TYPED = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;

export function EmailField(field: FieldProps): ReactElement {
  const text = useText();
  return (
    <Field label={text('email')} type="email" autoComplete="username" {...AS_TYPED} {...field} />
  );
}

export function PasswordField(field: FieldProps): ReactElement {
  const text = useText();
  const [isShown, setShown] = useState(false);
  const toggle = (
    <button type="button" className={styles.toggle} onClick={() => setShown(!isShown)}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M2 12s3.6-7 10-7 10 7 10 7-3.6 7-10 7S2 12 2 12Z" />
        <circle cx="12" cy="12" r="3" />
        {isShown && <path d="m4 20 16-16" />}
      </svg>
      <VisuallyHidden>{text(isShown ? 'hidePassword' : 'showPassword')}</VisuallyHidden>
    </button>
  );
  return (
    <Field
      label={text('password')}
      type={isShown ? 'text' : 'password'}
      autoComplete="current-password"
      action={toggle}
      {...AS_TYPED}
      {...field}
    />
  );
}
