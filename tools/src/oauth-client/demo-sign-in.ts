export const DEMO_SIGN_IN = { email: 'owner@example.com', password: 'porchlight-demo' };
