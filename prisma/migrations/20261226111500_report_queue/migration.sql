ALTER TABLE "Note" ADD COLUMN "version" INTEGER NOT NULL DEFAULT 1;

ALTER TABLE "Report" ADD COLUMN "draftBasis" TEXT, ADD COLUMN "draftFingerprint" TEXT;

CREATE TABLE "QueuedReport" (
    "targetId" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "basis" TEXT NOT NULL,

    CONSTRAINT "QueuedReport_pkey" PRIMARY KEY ("targetId")
);

CREATE INDEX "QueuedReport_workspaceId_engagementId_idx" ON "QueuedReport"("workspaceId", "engagementId");

CREATE INDEX "Report_engagementId_status_idx" ON "Report"("engagementId", "status");

ALTER TABLE "QueuedReport" ADD CONSTRAINT "QueuedReport_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Engagement"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
