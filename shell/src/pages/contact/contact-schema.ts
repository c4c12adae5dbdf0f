import { CONTACT_EMAIL, CONTACT_LIMITS, type ContactMessage } from '@porchlight/shared/contract';
import { object, string, type ObjectSchema, type StringSchema } from 'yup';

function text(field: keyof ContactMessage): StringSchema {
  const limit = CONTACT_LIMITS[field];
  return string().trim().max(limit, `Use ${limit} characters or fewer`);
}

export const contactSchema: ObjectSchema<ContactMessage> = object({
  name: text('name').required('Enter your name'),
  email: text('email').required('Enter your email address').matches(CONTACT_EMAIL, {
    message: 'Enter an address like name@example.com',
    excludeEmptyString: true,
  }),
  subject: text('subject').default(''),
  message: text('message').required('Enter your message'),
});
