ALTER TABLE "Link" ADD COLUMN "requireCode" BOOLEAN NOT NULL DEFAULT false;

CREATE TYPE "LinkCodeKind" AS ENUM ('mailed', 'passcode');
CREATE TYPE "ReadKind" AS ENUM ('load', 'view', 'download');
CREATE TYPE "ReadItem" AS ENUM ('page', 'report', 'document', 'results');

CREATE TABLE "LinkSettings" (
    "workspaceId" TEXT NOT NULL,
    "codeForCandidate" BOOLEAN NOT NULL DEFAULT false,
    "codeForCompany" BOOLEAN NOT NULL DEFAULT false,
    "rememberDays" INTEGER NOT NULL DEFAULT 30,
    "allowsLostLink" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "LinkSettings_pkey" PRIMARY KEY ("workspaceId")
);
ALTER TABLE "LinkSettings" ADD CONSTRAINT "LinkSettings_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "LinkCode" (
    "workspaceId" TEXT NOT NULL,
    "linkId" TEXT NOT NULL,
    "kind" "LinkCodeKind" NOT NULL,
    "linkHash" TEXT NOT NULL,
    "codeHash" TEXT NOT NULL,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "LinkCode_pkey" PRIMARY KEY ("linkId", "kind")
);
ALTER TABLE "LinkCode" ADD CONSTRAINT "LinkCode_workspaceId_linkId_fkey" FOREIGN KEY ("workspaceId", "linkId") REFERENCES "Link"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "ConfirmedBrowser" (
    "tokenHash" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "linkId" TEXT NOT NULL,
    "linkHash" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ConfirmedBrowser_pkey" PRIMARY KEY ("tokenHash")
);
CREATE INDEX "ConfirmedBrowser_linkId_idx" ON "ConfirmedBrowser"("linkId");
ALTER TABLE "ConfirmedBrowser" ADD CONSTRAINT "ConfirmedBrowser_workspaceId_linkId_fkey" FOREIGN KEY ("workspaceId", "linkId") REFERENCES "Link"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "LinkRenewal" (
    "tokenHash" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "linkId" TEXT NOT NULL,
    "linkHash" TEXT NOT NULL,
    "addressHash" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "LinkRenewal_pkey" PRIMARY KEY ("tokenHash")
);
CREATE INDEX "LinkRenewal_linkId_idx" ON "LinkRenewal"("linkId");
ALTER TABLE "LinkRenewal" ADD CONSTRAINT "LinkRenewal_workspaceId_linkId_fkey" FOREIGN KEY ("workspaceId", "linkId") REFERENCES "Link"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "LinkNotice" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "linkId" TEXT NOT NULL,
    "status" "InvitationStatus" NOT NULL DEFAULT 'queued',
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "LinkNotice_pkey" PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "LinkNotice_linkId_key" ON "LinkNotice"("linkId");
CREATE UNIQUE INDEX "LinkNotice_workspaceId_linkId_key" ON "LinkNotice"("workspaceId", "linkId");
ALTER TABLE "LinkNotice" ADD CONSTRAINT "LinkNotice_workspaceId_linkId_fkey" FOREIGN KEY ("workspaceId", "linkId") REFERENCES "Link"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "Read" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "candidateId" TEXT,
    "kind" "ReadKind" NOT NULL,
    "item" "ReadItem" NOT NULL,
    "reportId" TEXT,
    "documentId" TEXT,
    "linkId" TEXT,
    "audience" "Audience",
    "contactName" TEXT NOT NULL DEFAULT '',
    "confirmed" BOOLEAN NOT NULL DEFAULT false,
    "userId" TEXT,
    "withheldIds" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Read_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "Read_workspaceId_engagementId_candidateId_idx" ON "Read"("workspaceId", "engagementId", "candidateId");
CREATE INDEX "Read_linkId_at_idx" ON "Read"("linkId", "at");
CREATE INDEX "Read_userId_at_idx" ON "Read"("userId", "at");
ALTER TABLE "Read" ADD CONSTRAINT "Read_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Engagement"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Read" ADD CONSTRAINT "Read_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "Briefing" (
    "engagementId" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "isShown" BOOLEAN NOT NULL DEFAULT false,
    "textEn" TEXT NOT NULL DEFAULT '',
    "textDe" TEXT NOT NULL DEFAULT '',
    "showsTimetable" BOOLEAN NOT NULL DEFAULT true,
    "asksAttendance" BOOLEAN NOT NULL DEFAULT true,
    "asksConsent" BOOLEAN NOT NULL DEFAULT false,
    "consentEn" TEXT NOT NULL DEFAULT '',
    "consentDe" TEXT NOT NULL DEFAULT '',
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "Briefing_pkey" PRIMARY KEY ("engagementId")
);
CREATE UNIQUE INDEX "Briefing_workspaceId_engagementId_key" ON "Briefing"("workspaceId", "engagementId");
ALTER TABLE "Briefing" ADD CONSTRAINT "Briefing_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Engagement"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "Attendance" (
    "candidateId" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "attends" BOOLEAN NOT NULL,
    "message" TEXT NOT NULL,
    "repliedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Attendance_pkey" PRIMARY KEY ("candidateId")
);
CREATE UNIQUE INDEX "Attendance_workspaceId_engagementId_candidateId_key" ON "Attendance"("workspaceId", "engagementId", "candidateId");
ALTER TABLE "Attendance" ADD CONSTRAINT "Attendance_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "Consent" (
    "candidateId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "isGiven" BOOLEAN NOT NULL,
    "wording" TEXT NOT NULL,
    "byStaff" BOOLEAN NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Consent_pkey" PRIMARY KEY ("candidateId", "position")
);
CREATE INDEX "Consent_workspaceId_engagementId_candidateId_idx" ON "Consent"("workspaceId", "engagementId", "candidateId");
ALTER TABLE "Consent" ADD CONSTRAINT "Consent_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
