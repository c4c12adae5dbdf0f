import {
  CONTACT_EMAIL,
  CONTACT_LIMITS,
  tidyEmail,
  type ContactMessage,
} from '@porchlight/shared/contract';
import { object, string, type ObjectSchema, type StringSchema } from 'yup';
import type { ShellWords } from '../../layout/words';

export function contactSchema(words: ShellWords): ObjectSchema<ContactMessage> {
  const text = (field: keyof ContactMessage): StringSchema => {
    const limit = CONTACT_LIMITS[field];
    return string().trim().max(limit, words('tooLong', { limit }));
  };
  return object({
    name: text('name').required(words('nameMissing')),
    email: text('email')
      .transform(tidyEmail)
      .required(words('emailMissing'))
      .matches(CONTACT_EMAIL, { message: words('emailInvalid'), excludeEmptyString: true }),
    subject: text('subject').default(''),
    message: text('message').required(words('messageMissing')),
  });
}
