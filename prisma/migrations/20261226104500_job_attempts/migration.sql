ALTER TABLE "PendingJob" ADD COLUMN "attempts" INTEGER NOT NULL DEFAULT 0, ADD COLUMN "notBefore" TIMESTAMPTZ(3);

CREATE INDEX "PendingJob_name_dueAt_id_idx" ON "PendingJob"("name", "dueAt", "id");
