CREATE TABLE "PendingJob" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "userId" TEXT,
    "name" TEXT NOT NULL,
    "payload" JSONB NOT NULL DEFAULT '{}',
    "dueAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "ticket" TEXT,
    "restored" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "PendingJob_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "PendingJob_ticket_key" ON "PendingJob"("ticket");

CREATE INDEX "PendingJob_dueAt_idx" ON "PendingJob"("dueAt");

ALTER TABLE "PendingJob" ADD CONSTRAINT "PendingJob_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

