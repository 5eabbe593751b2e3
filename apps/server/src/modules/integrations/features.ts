export { eventFeed } from './events/feature.ts';
export { readMails } from './read-mails/feature.ts';
export { webhooks } from './webhooks/feature.ts';
