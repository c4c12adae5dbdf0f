import { open, REQUEST_QUERY } from '@porchlight/shared/link-kit/testing';
import part from '../../part';
import authorise from '../authorise-screen';
import login from '../login-screen';

export function openLogin(query = REQUEST_QUERY) {
  return open({ part, screens: { login, authorise } }, `/alexa/login${query}`);
}
