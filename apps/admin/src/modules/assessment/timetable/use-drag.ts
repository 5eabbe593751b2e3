import type { Entry } from '@postern/contract/timetable';
import { type Span, toLocalTime, toMinutes } from '@postern/contract/timetable-time';
import { type PointerEvent as ReactPointerEvent, useEffect, useRef, useState } from 'react';
import { toastError } from '../../../kit/toast.ts';
import { isSame } from '../../../lib/merge-fields.ts';
import { trpc } from '../../../lib/trpc.ts';
import type { Schedule } from './schedule.ts';

export type View = 'candidates' | 'assessors' | 'rooms';

const STEP_MINUTES = 5;
const CLICK_PIXELS = 5;

interface Grip {
  entry: Entry;
  laneId: string;
  view: View;
  /** What the lane shows, from top to bottom. */
  hours: Span;
}

interface Drag {
  /** The entry as it would be if it were dropped here, until the server has it. */
  moved: Entry | undefined;
  begin(event: ReactPointerEvent, grip: Grip): void;
  /** Whether the click that is being handled only ended a drag. */
  hasJustEnded(): boolean;
}

/** Another room's column changes the room, and another assessor's hands the sitting over to them. */
function inLane({ entry, laneId, view }: Grip, target: string | undefined): Entry {
  if (!target || view === 'candidates') return entry;
  if (view === 'rooms') return { ...entry, roomId: target };
  if (entry.assessorIds.includes(target)) return entry;
  return { ...entry, assessorIds: entry.assessorIds.map((id) => (id === laneId ? target : id)) };
}

/** For a mouse. A finger scrolls, and like the keyboard it moves a sitting in the sitting's dialog. */
export function useDrag({ engagementId, version }: Schedule): Drag {
  const [moved, setMoved] = useState<Entry>();
  const listening = useRef<AbortController>(undefined);
  const wasDragged = useRef(false);
  const save = trpc.timetable.saveEntry.useMutation({
    onError: toastError,
    onSettled: () => setMoved(undefined),
  });
  useEffect(() => () => listening.current?.abort(), []);

  function begin(down: ReactPointerEvent, grip: Grip): void {
    const lane = down.currentTarget.closest('[data-lane]');
    if (!lane || down.pointerType === 'touch' || down.button !== 0 || save.isPending) return;
    const { entry, hours } = grip;
    const lanes = [...(lane.parentElement?.querySelectorAll<HTMLElement>('[data-lane]') ?? [])];
    const grabbedAt = down.clientY - lane.getBoundingClientRect().top;
    const controller = new AbortController();
    const { signal } = controller;
    listening.current = controller;
    let present = entry;

    function follow({ clientX, clientY }: PointerEvent): void {
      wasDragged.current ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) > CLICK_PIXELS;
      if (!lane || !wasDragged.current) return;
      const { top, height } = lane.getBoundingClientRect();
      const wanted =
        toMinutes(entry.start) + ((clientY - top - grabbedAt) * (hours.until - hours.from)) / height;
      const start = Math.max(
        hours.from,
        Math.min(hours.until - STEP_MINUTES, Math.round(wanted / STEP_MINUTES) * STEP_MINUTES),
      );
      const target = lanes.findLast((other) => other.getBoundingClientRect().left <= clientX);
      const next = { ...inLane(grip, target?.dataset.lane), start: toLocalTime(start) };
      if (isSame(next, present)) return;
      present = next;
      setMoved(next);
    }
    function drop(): void {
      controller.abort();
      // After the click that follows.
      setTimeout(() => (wasDragged.current = false));
      const { id: entryId, ...sitting } = present;
      if (isSame(present, entry)) setMoved(undefined);
      else save.mutate({ ...sitting, engagementId, version, entryId, isPinned: true });
    }
    function putBack(): void {
      present = entry;
      setMoved(undefined);
      removeEventListener('pointermove', follow);
    }
    addEventListener('pointermove', follow, { signal });
    addEventListener('pointerup', drop, { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && putBack(), { signal });
    addEventListener(
      'pointercancel',
      () => {
        putBack();
        drop();
      },
      { signal },
    );
  }
  return { moved, begin, hasJustEnded: () => wasDragged.current };
}
