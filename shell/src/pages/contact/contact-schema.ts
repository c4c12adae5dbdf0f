import { object, string, type ObjectSchema, type StringSchema } from 'yup';
import { CONTACT_LIMITS, type ContactMessage } from '@porchlight/shared/api/callables';

function text(field: keyof ContactMessage, whenEmpty: string): StringSchema<string> {
  const limit = CONTACT_LIMITS[field];
  return string().trim().required(whenEmpty).max(limit, `Use ${limit} characters or fewer`);
}

export const contactSchema: ObjectSchema<ContactMessage> = object({
  name: text('name', 'Enter your name'),
  email: text('email', 'Enter your email address').matches(/^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/, {
    message: 'Enter an address like name@example.com',
    excludeEmptyString: true,
  }),
  subject: text('subject', 'Enter a subject'),
  message: text('message', 'Enter your message'),
});
