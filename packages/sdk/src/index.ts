export { type ClientOptions, createPostern } from './client.ts';
export { type ErrorCode, type ErrorReason, PosternError } from './error.ts';
export type { CallOptions, Input, Output, Postern } from './types.ts';
export { type PosternEvent, verifyWebhook, type WebhookEvent, type WebhookHeaders } from './webhooks.ts';
