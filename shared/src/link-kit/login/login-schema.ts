import { object, string, type ObjectSchema, type StringSchema } from 'yup';
import type { SiteSettings } from '../../contract/site';
import type { MessageKey } from '../language/language';

type Rules = Pick<SiteSettings['linking'], 'minPasswordLength' | 'maxEmailEnding'>;

export interface Credentials {
  email: string;
  password: string;
}

/** Phones capitalise the first letter, and add a space after a suggested word. */
export function tidyEmail(email: string): string {
  return email.trim().toLowerCase();
}

function emailSchema({ maxEmailEnding }: Rules): StringSchema<string> {
  const pattern = new RegExp(`^[a-z0-9._%+-]+@[a-z0-9.-]+\\.[a-z]{2,${maxEmailEnding}}$`);
  return string()
    .transform(tidyEmail)
    .required('emailInvalid' satisfies MessageKey)
    .matches(pattern, 'emailInvalid' satisfies MessageKey);
}

/** Its errors are message keys. */
export function loginSchema(rules: Rules): ObjectSchema<Credentials> {
  return object({
    email: emailSchema(rules),
    password: string()
      .required('passwordInvalid' satisfies MessageKey)
      .min(rules.minPasswordLength, 'passwordInvalid' satisfies MessageKey),
  });
}

export function resetSchema(rules: Rules): ObjectSchema<Pick<Credentials, 'email'>> {
  return object({ email: emailSchema(rules) });
}
