import { OAuthError } from './oauth-error';

/** A form-encoded body, read by the rules of RFC 6749, section 3.2. */
export class Form {
  private readonly parameters: URLSearchParams;

  constructor(body: string) {
    this.parameters = new URLSearchParams(body);
  }

  optional(name: string): string | undefined {
    const values = this.parameters.getAll(name).filter((value) => value !== '');
    if (values.length > 1) throw new OAuthError('invalid_request', `repeated-${name}`);
    return values[0];
  }

  required(name: string): string {
    const value = this.optional(name);
    if (value === undefined) throw new OAuthError('invalid_request', `missing-${name}`);
    return value;
  }
}
