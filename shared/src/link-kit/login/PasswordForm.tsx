import { useMemo, type ReactElement } from 'react';
import { prepareToCall } from '@porchlight/shared/firebase/client';
import { Button } from '../../ui/Button';
import { useHydrated } from '../../ui/use-hydrated';
import { useLinkSetting, useText } from '../link-context';
import { TextButton } from '../ui/TextButton';
import { EmailField, PasswordField } from './fields';
import { loginSchema, tidyEmail, type Credentials } from './login-schema';
import styles from './PasswordForm.module.css';
import { useFillableForm } from './use-fillable-form';

interface PasswordFormProps {
  email: string;
  onLogin(credentials: Credentials): void;
  onForgot(email: string): void;
  onCancel(): void;
}

export function PasswordForm({
  email,
  onLogin,
  onForgot,
  onCancel,
}: PasswordFormProps): ReactElement {
  const { linking } = useLinkSetting().site;
  const text = useText();
  const hydrated = useHydrated();
  const { values, isValid, formProps, fieldProps } = useFillableForm({
    initialValues: { email, password: '' },
    schema: useMemo(() => loginSchema(linking), [linking]),
    onSubmit: (typed) => onLogin({ ...typed, email: tidyEmail(typed.email) }),
  });

  return (
    <form {...formProps} className={styles.form} onFocus={prepareToCall} onChange={prepareToCall}>
      <EmailField {...fieldProps('email')} />
      <PasswordField {...fieldProps('password')} />
      <Button type="submit" wide disabled={!isValid}>
        {text('login')}
      </Button>
      <div className={styles.waysOut}>
        <TextButton disabled={!hydrated} onClick={() => onForgot(values.email)}>
          {text('forgotPassword')}
        </TextButton>
        <TextButton disabled={!hydrated} onClick={onCancel}>
          {text('cancel')}
        </TextButton>
      </div>
    </form>
  );
}
