import type { Language } from './common.ts';

/** What a new plan starts with, lowest first. */
export const DEFAULT_SCALE: Record<Language, { label: string; description: string }[]> = {
  en: [
    { label: 'Well below', description: 'Shows hardly any of what the role requires.' },
    { label: 'Below', description: 'Shows part of what the role requires, with clear gaps.' },
    { label: 'Meets', description: 'Shows what the role requires.' },
    { label: 'Above', description: 'Often shows more than the role requires.' },
    { label: 'Well above', description: 'Shows more than the role requires throughout.' },
  ],
  de: [
    { label: 'Weit darunter', description: 'Zeigt kaum etwas von dem, was die Rolle verlangt.' },
    {
      label: 'Darunter',
      description: 'Zeigt einen Teil dessen, was die Rolle verlangt, mit deutlichen Lücken.',
    },
    { label: 'Erfüllt', description: 'Zeigt, was die Rolle verlangt.' },
    { label: 'Darüber', description: 'Zeigt oft mehr, als die Rolle verlangt.' },
    { label: 'Weit darüber', description: 'Zeigt durchgehend mehr, als die Rolle verlangt.' },
  ],
};
