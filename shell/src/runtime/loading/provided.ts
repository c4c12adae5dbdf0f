import type { ProvidedModule } from '@porchlight/shared/contract/provided';
import * as router from '@porchlight/shared/contract/router';
import * as firebaseClient from '@porchlight/shared/firebase/client';
import * as react from 'react';
import * as jsxRuntime from 'react/jsx-runtime';

export const provided: Record<ProvidedModule, object> = {
  react,
  'react/jsx-runtime': jsxRuntime,
  'react-router-dom': router,
  '@porchlight/shared/firebase/client': firebaseClient,
};
