import type { Level } from '@postern/contract/common';
import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import type { Candidate, Engagement } from './subjects.ts';
import type { Outputs } from './trpc.ts';

/** Places that a feature fills with the default export of `features/<feature>/slots/<slot>.tsx`. */
export interface SlotProps {
  /** Above every signed-in page. */
  banner: object;
  /** Below the password form. */
  'sign-in': { fixedEmail?: string; onSignedIn: () => void };
  /** Buttons beside "Add candidate". */
  'candidates-actions': { engagement: Engagement };
  /** Items of the menu in an engagement's header. */
  'engagement-menu': { engagement: Engagement };
  /** Items of the menu in a candidate's header. */
  'candidate-menu': { candidate: Candidate };
  /** Sections at the end of a candidate's first tab. */
  'candidate-sections': { candidate: Candidate };
  /** Buttons above a list of links. `candidateId` is set on a candidate's page. */
  'links-actions': { engagementId: string; candidateId?: string; level: Level };
  /** Items of a link's menu, which only those who may write have. */
  'link-menu': { link: Outputs['links']['list']['items'][number] };
}

const fillers = Object.entries(
  import.meta.glob<{ default: ComponentType<object> }>('../features/*/slots/*.tsx'),
).map(([path, load]) => ({ path, Filler: lazy(load) }));

export function Slot<Name extends keyof SlotProps>({
  name,
  props,
}: {
  name: Name;
  props: SlotProps[Name];
}): ReactNode {
  return fillers
    .filter(({ path }) => path.endsWith(`/${name}.tsx`))
    .map(({ path, Filler }) => (
      <Suspense key={path}>
        <Filler {...props} />
      </Suspense>
    ));
}
