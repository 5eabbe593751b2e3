export { createNodeHandler } from './node/create-node-handler.ts';
export { answerJsonCall, type JsonAnswer, type JsonCallOptions } from './node/json-answer.ts';
export { type JsonCall, type JsonCallRules, type PlainRequest, readJsonCall } from './node/json-call.ts';
