import { defineFailures } from './errors.ts';

export const ssoFailures = defineFailures({
  sso_required: ['FORBIDDEN', 'This address signs in with single sign-on only.'],
});
