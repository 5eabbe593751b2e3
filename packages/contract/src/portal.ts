import { z } from 'zod';
import { candidateDesk } from './briefing.ts';
import { audience, language, listOf, paging, timestamp } from './common.ts';
import { documentRef } from './documents.ts';
import { recipientRef } from './links.ts';
import { portalLook } from './look.ts';
import { logo, reportView } from './reports.ts';

/** In the company's view: the candidate that an item is about. */
const about = z.object({ id: z.string(), name: z.string() }).nullable();

/** Whom to ask. An expired link's error carries this in its `details`, with `expiredAt`. */
export const sender = z.object({
  workspaceId: z.string(),
  workspaceName: z.string(),
  contactName: z.string(),
  contactEmail: z.string(),
  timeZone: z.string(),
  language,
});

export const portalDocument = z.object({
  id: z.string(),
  title: z.string(),
  fileName: z.string(),
  contentType: z.string(),
  size: z.int(),
  releasedAt: timestamp,
  candidate: about,
});

export const portalReport = z.object({
  audience,
  sender,
  language,
  recipientName: z.string(),
  engagement: z.object({ title: z.string(), companyName: z.string() }),
  expiresAt: timestamp.nullable(),
  documents: z.array(portalDocument),
  /** The report that Postern made from the agreed results, if one is released. */
  assessment: reportView.nullable(),
  logo,
  /** Null until the firm has chosen one. */
  look: portalLook.nullable(),
});

export const portalNote = z.object({
  id: z.string(),
  body: z.string(),
  updatedAt: timestamp,
  candidate: about,
});
export const portalNoteList = listOf(portalNote);
/** All that a recipient's page shows, with the first page of its notes. */
export const portalPage = z.object({ report: portalReport, notes: portalNoteList, desk: candidateDesk });
export const portalNotesInput = paging.prefault({});

export const previewNotesInput = recipientRef.extend(paging.shape);
export const previewDocumentInput = recipientRef.extend(documentRef.shape);

export type Sender = z.infer<typeof sender>;
export type PortalDocument = z.input<typeof portalDocument>;
export type PortalReport = z.input<typeof portalReport>;
export type PortalNote = z.input<typeof portalNote>;
export type PortalPage = z.input<typeof portalPage>;
