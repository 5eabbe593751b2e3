export { accounts } from './accounts/feature.ts';
export { credits } from './credits/feature.ts';
export { customers } from './customers/feature.ts';
export { shop } from './shop/feature.ts';
