import { object, string, type ObjectSchema, type StringSchema } from 'yup';
import { accountEmail } from '../../../both/contract/email';
import type { SiteSettings } from '../../../both/contract/site';
import type { MessageKey } from '../../../both/link-kit/message-keys';

type Rules = Pick<SiteSettings['linking'], 'minPasswordLength' | 'maxEmailEnding' | 'emailRule'>;

export interface Credentials {
  email: string;
  password: string;
}

/** Why a field that is not empty is turned away. */
export type Reason = [key: MessageKey, values?: Record<string, string | number>];

export function emailReason(
  typed: string,
  { emailRule, maxEmailEnding }: Rules,
): Reason | undefined {
  const email = accountEmail(typed);
  if (emailRule === 'any') return /^.+@[^\s@]+$/.test(email) ? undefined : ['emailIncomplete'];

  const [, name = '', domain = '', ending = ''] =
    /^([^@]+)@([^@]+)\.([^@.]{2,})$/.exec(email) ?? [];
  if (!ending) return ['emailIncomplete'];
  const sign =
    /[^a-z0-9._%+-]/u.exec(name) ?? /[^a-z0-9.-]/u.exec(domain) ?? /[^a-z]/u.exec(ending);
  if (sign) return ['emailSign', { sign: sign[0] }];
  if (ending.length > maxEmailEnding) return ['emailEnding', { count: maxEmailEnding }];
}

export function passwordReason(typed: string, { minPasswordLength }: Rules): Reason | undefined {
  if (typed.length < minPasswordLength) return ['passwordShort', { count: minPasswordLength }];
}

function emailSchema(rules: Rules): StringSchema<string> {
  const key: MessageKey = 'emailInvalid';
  return string()
    .required(key)
    .test('rule', key, (email = '') => !emailReason(email, rules));
}

/** Its errors are message keys. */
export function loginSchema(rules: Rules): ObjectSchema<Credentials> {
  const key: MessageKey = 'passwordInvalid';
  return object({
    email: emailSchema(rules),
    password: string()
      .required(key)
      .test('rule', key, (password = '') => !passwordReason(password, rules)),
  });
}

export function resetSchema(rules: Rules): ObjectSchema<Pick<Credentials, 'email'>> {
  return object({ email: emailSchema(rules) });
}
