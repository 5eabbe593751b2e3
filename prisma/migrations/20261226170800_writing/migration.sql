CREATE TYPE "ApprovalStatus" AS ENUM ('waiting', 'approved', 'returned');

CREATE TABLE "ResultTexts" (
    "candidateId" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "texts" JSONB NOT NULL,

    CONSTRAINT "ResultTexts_pkey" PRIMARY KEY ("candidateId")
);

CREATE TABLE "TextBlock" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "competency" TEXT NOT NULL,
    "competencyKey" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "language" "Language" NOT NULL,
    "text" JSONB NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "TextBlock_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ApprovalRule" (
    "workspaceId" TEXT NOT NULL,

    CONSTRAINT "ApprovalRule_pkey" PRIMARY KEY ("workspaceId")
);

CREATE TABLE "Approval" (
    "targetId" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "candidateId" TEXT,
    "fingerprint" TEXT NOT NULL,
    "basis" TEXT NOT NULL,
    "status" "ApprovalStatus" NOT NULL,
    "authorId" TEXT,
    "reviewerId" TEXT,
    "comment" TEXT NOT NULL,
    "changedAt" TIMESTAMPTZ(3) NOT NULL,
    "isReleased" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Approval_pkey" PRIMARY KEY ("targetId")
);

CREATE TABLE "MailWording" (
    "workspaceId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "language" "Language" NOT NULL,
    "subject" TEXT NOT NULL,
    "opening" TEXT NOT NULL,
    "closing" TEXT NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "MailWording_pkey" PRIMARY KEY ("workspaceId","kind","language")
);

CREATE UNIQUE INDEX "TextBlock_workspaceId_competencyKey_score_language_key" ON "TextBlock"("workspaceId", "competencyKey", "score", "language");

CREATE INDEX "Approval_workspaceId_engagementId_candidateId_idx" ON "Approval"("workspaceId", "engagementId", "candidateId");

ALTER TABLE "ResultTexts" ADD CONSTRAINT "ResultTexts_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "TextBlock" ADD CONSTRAINT "TextBlock_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "ApprovalRule" ADD CONSTRAINT "ApprovalRule_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "MailWording" ADD CONSTRAINT "MailWording_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Approval" ADD CONSTRAINT "Approval_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Engagement"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Approval" ADD CONSTRAINT "Approval_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Approval" ADD CONSTRAINT "Approval_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Approval" ADD CONSTRAINT "Approval_reviewerId_fkey" FOREIGN KEY ("reviewerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;
