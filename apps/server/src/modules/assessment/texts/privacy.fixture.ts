import { fromPlainText } from '@postern/contract/rich-text';
import { IMPERSONAL, type PrivacyFixture } from '../../../testing/privacy.ts';

export default {
  tables: { ResultTexts: { about: 'candidate' }, TextBlock: IMPERSONAL },
  plant: ({ owner }, { candidateId }, mark) =>
    owner.api.texts.save.mutate({ candidateId, texts: { risks: fromPlainText(`${mark}risks`) } }),
} satisfies PrivacyFixture;
