// What a cold start is compared with: the least that Firebase can serve.
import { onRequest } from 'firebase-functions/v2/https';

export const assistantOAuth = onRequest((_request, response) => void response.json({}));
