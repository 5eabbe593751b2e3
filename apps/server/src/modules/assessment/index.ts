export { notEnded } from './assessors/assignment-state.ts';
export { type AssessorGrant, canOr } from './assessors/procedures.ts';
export {
  AGREED_CANDIDATES,
  type AgreedResult,
  listAgreed,
  readAgreedResults,
} from './consensus/read-agreed-results.ts';
export { observersOf, readForCompany } from './consensus/read-for-company.ts';
export { refuseWhileRating } from './consensus/refuse-while-rating.ts';
export { saveConsensus } from './consensus/save-consensus.ts';
export { readPlan, withLockedPlan } from './plan/read-plan.ts';
export { savePlan } from './plan/save-plan.ts';
export { countMissingRatings } from './ratings/count-missing-ratings.ts';
export { assignMadeUp, type MadeUpAssessor, rateMadeUp } from './sample/made-up-panel.ts';
export { type AudienceTexts, readResultTexts } from './texts/read-result-texts.ts';
export { saveTexts } from './texts/save-texts.ts';
export { calendarFile } from './timetable/calendar-file.ts';
export { fillTimetable } from './timetable/fill-timetable.ts';
export { hasTimetable, readAssessorEntries, readCandidateEntries } from './timetable/personal-entries.ts';
