import { z } from 'zod';
import { useCommonTexts } from './texts.ts';

function describeIssue(issue: z.core.$ZodRawIssue): string {
  const t = useCommonTexts.translate;
  if (typeof issue.input === 'string' && issue.input.trim() === '') return t('required');
  if (issue.code === 'invalid_format' && issue.format === 'email') return t('invalidEmail');
  if (issue.code === 'too_small')
    return t(issue.origin === 'string' ? 'tooShort' : 'tooSmall', { limit: issue.minimum });
  if (issue.code === 'too_big')
    return t(issue.origin === 'string' ? 'tooLong' : 'tooBig', { limit: issue.maximum });
  return t('invalid');
}

// Unless jitless, Zod probes for eval, which the Content Security Policy reports.
z.config({ jitless: true, customError: describeIssue });
