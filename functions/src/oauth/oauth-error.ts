const STATUSES = {
  invalid_request: 400,
  invalid_grant: 400,
  unauthorized_client: 400,
  unsupported_grant_type: 400,
  invalid_client: 401,
  invalid_token: 401,
  temporarily_unavailable: 503,
};

/** The caller sees only the bland `code`. The precise `reason` goes to the log. */
export class OAuthError extends Error {
  constructor(
    readonly code: keyof typeof STATUSES,
    readonly reason: string,
    readonly status: number = STATUSES[code],
  ) {
    super(`${code}: ${reason}`);
  }
}
