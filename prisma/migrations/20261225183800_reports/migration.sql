CREATE TYPE "ReportStatus" AS ENUM ('rendering', 'failed', 'released', 'withdrawn');

CREATE TABLE "Report" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "candidateId" TEXT,
    "audience" "Audience" NOT NULL,
    "targetId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "status" "ReportStatus" NOT NULL DEFAULT 'rendering',
    "snapshot" JSONB NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "fileId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Report_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Logo" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "png" BYTEA NOT NULL,

    CONSTRAINT "Logo_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Report_fileId_key" ON "Report"("fileId");

CREATE INDEX "Report_workspaceId_engagementId_candidateId_idx" ON "Report"("workspaceId", "engagementId", "candidateId");

CREATE UNIQUE INDEX "Report_targetId_version_key" ON "Report"("targetId", "version");

CREATE UNIQUE INDEX "Logo_workspaceId_key" ON "Logo"("workspaceId");

ALTER TABLE "Report" ADD CONSTRAINT "Report_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Engagement"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Report" ADD CONSTRAINT "Report_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Report" ADD CONSTRAINT "Report_workspaceId_fileId_fkey" FOREIGN KEY ("workspaceId", "fileId") REFERENCES "StoredFile"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Logo" ADD CONSTRAINT "Logo_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;


ALTER TABLE "Report" ADD CONSTRAINT "Report_target_matches" CHECK (
    "targetId" = COALESCE("candidateId", "engagementId")
    AND ("audience" = 'candidate') = ("candidateId" IS NOT NULL)
);

CREATE TRIGGER "Report_owns_file" AFTER DELETE OR UPDATE OF "fileId" ON "Report"
    FOR EACH ROW EXECUTE FUNCTION delete_owned_file();
