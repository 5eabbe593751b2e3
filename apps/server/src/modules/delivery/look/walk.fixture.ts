import { DEFAULT_LOOK } from '@postern/contract/look';

export default async () => ({
  inputs: {
    'look.save': { footer: 'Example Street 1' },
    'look.preview': { look: DEFAULT_LOOK, audience: 'candidate', language: 'en' },
  },
});
