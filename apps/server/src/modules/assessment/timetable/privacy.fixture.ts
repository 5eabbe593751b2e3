import { IMPERSONAL, type PrivacyFixture } from '../../../testing/privacy.ts';

const IDS_ONLY = 'holds only ids and times, and goes with its candidate';

export default {
  tables: {
    Timetable: IMPERSONAL,
    TimetableEntry: IMPERSONAL,
    TimetableObserver: IMPERSONAL,
    TimetableSeat: IDS_ONLY,
    Acquaintance: IDS_ONLY,
    Absence: IDS_ONLY,
  },
} satisfies PrivacyFixture;
