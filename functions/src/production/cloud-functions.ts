// The entry of the deployed functions. Each export's name is the function's name on Firebase.
import { region } from 'firebase-functions/v1';
import { callableFunction } from '../http/callable-function';
import { oauthFunction } from '../http/oauth-function';
import { forgetUser } from '../links/links';
import { logLine } from '../log';
import { productionHost, readSettings } from './host';

const settings = readSettings(__dirname);
const host = productionHost(settings);

export const assistantOAuth = oauthFunction(host);

export const thirdPartyLogin = callableFunction(host, 'thirdPartyLogin');
export const googleAssistantLoginWithEmail = callableFunction(
  host,
  'googleAssistantLoginWithEmail',
);
export const thirdPartyLoginWithGoogle = callableFunction(host, 'thirdPartyLoginWithGoogle');
export const googleAssistantLoginWithGoogle = callableFunction(
  host,
  'googleAssistantLoginWithGoogle',
);
export const updateAlexLocationsCall = callableFunction(host, 'updateAlexLocationsCall');
export const updateGoogleAssistantLocationsCall = callableFunction(
  host,
  'updateGoogleAssistantLocationsCall',
);
export const assistantLogin = callableFunction(host, 'assistantLogin');
export const assistantSocialLogin = callableFunction(host, 'assistantSocialLogin');
export const assistantConsent = callableFunction(host, 'assistantConsent');
export const sendSecondFactorCode = callableFunction(host, 'sendSecondFactorCode');
export const verifySecondFactor = callableFunction(host, 'verifySecondFactor');
export const listAssistantLinks = callableFunction(host, 'listAssistantLinks');
export const unlinkAssistant = callableFunction(host, 'unlinkAssistant');
export const listLinkableLocations = callableFunction(host, 'listLinkableLocations');
export const createAssistantCode = callableFunction(host, 'createAssistantCode');
export const enableAlexaSkill = callableFunction(host, 'enableAlexaSkill');
export const updateAssistantLink = callableFunction(host, 'updateAssistantLink');
export const sendContactMessage = callableFunction(host, 'sendContactMessage');
export const reportOpened = callableFunction(host, 'reportOpened');
export const reportLoadFailure = callableFunction(host, 'reportLoadFailure');

export const forgetDeletedAssistantUser = region(settings.firebase.triggerRegion)
  .runWith({ failurePolicy: true })
  .auth.user()
  .onDelete(async ({ uid: userId }) => {
    const { store, now } = await host.backend();
    await forgetUser(store, userId, now());
    host.log(logLine({ step: 'forget-user', outcome: 'ok' }, { userId }));
  });
