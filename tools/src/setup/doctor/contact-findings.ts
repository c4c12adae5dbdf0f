import { CONTACT_WEBHOOK_SECRET, isFitForWebhook } from '@porchlight/functions';
import type { Config } from '@porchlight/shared/config';
import { IN_SECRETS } from '@porchlight/shared/contract';
import { blocker, type Finding } from './finding';

export function contactFindings({ contact: { webhookUrl }, exposed }: Config): Finding[] {
  if (exposed.includes('contact.webhookUrl')) {
    const problem = 'contact.webhookUrl looks like a password, and teams copy the config.';
    const remedy =
      `Store the address as the secret ${CONTACT_WEBHOOK_SECRET}, and write "${IN_SECRETS}" in its place.\n` +
      'If the config has been shared or committed, have the service give you a new address.';
    return [blocker(['functions'], problem, remedy)];
  }
  if (!webhookUrl || webhookUrl === IN_SECRETS || isFitForWebhook(webhookUrl)) return [];
  const problem =
    "contact.webhookUrl is not https, so visitors' messages would travel unencrypted.";
  return [blocker(['functions'], problem, "Use the receiver's https address.")];
}
