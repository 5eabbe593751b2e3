export { releaseDocument } from './documents/release-document.ts';
export { uploadDocument } from './documents/upload-document.ts';
export { holdsLink } from './links/procedures.ts';
export { isUnsent } from './links/reserve-links.ts';
export { createNote } from './notes/create-note.ts';
export { countDueReports, findDueCompany } from './reports/due-reports.ts';
export { readLogo } from './reports/logo.ts';
export { findReleasedReport } from './reports/released-reports.ts';
