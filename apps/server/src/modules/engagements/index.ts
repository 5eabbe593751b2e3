export { createCandidate } from './candidates/create-candidate.ts';
export { lossOf, lostWith, refuseUnseenLosses } from './candidates/losses.ts';
export { ofErased, removeCandidates } from './candidates/remove-candidates.ts';
export { SUBJECT_NAMES, subjectMatching } from './candidates/subject-names.ts';
export { updateCandidate } from './candidates/update-candidate.ts';
export { createEngagement } from './engagements/create-engagement.ts';
export { isHeld, refuseIfHeld, setLegalHold } from './engagements/legal-hold.ts';
export { lockEngagement } from './engagements/lock-engagement.ts';
