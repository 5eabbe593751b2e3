ALTER TABLE "Rating"
    ADD COLUMN "indicatorIds" JSONB NOT NULL DEFAULT '[]',
    ADD COLUMN "submittedAt" TIMESTAMPTZ(3),
    ADD COLUMN "lateAt" TIMESTAMPTZ(3);

UPDATE "Rating" SET "submittedAt" = coalesce(sheet."submittedAt", now())
FROM "RatingSheet" sheet WHERE sheet."id" = "Rating"."sheetId" AND sheet."state" = 'submitted';

CREATE TABLE "Notepad" (
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "sheetId" TEXT NOT NULL,
    "exerciseId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "Notepad_pkey" PRIMARY KEY ("sheetId","exerciseId")
);

CREATE INDEX "Notepad_workspaceId_engagementId_exerciseId_idx" ON "Notepad"("workspaceId", "engagementId", "exerciseId");

ALTER TABLE "Notepad" ADD CONSTRAINT "Notepad_workspaceId_engagementId_sheetId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "sheetId") REFERENCES "RatingSheet"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Notepad" ADD CONSTRAINT "Notepad_workspaceId_engagementId_exerciseId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "exerciseId") REFERENCES "Exercise"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- They decide whose ratings the overview counts as missing.
CREATE TRIGGER "Assignment_revises" AFTER INSERT OR UPDATE OR DELETE ON "Assignment"
    FOR EACH ROW EXECUTE FUNCTION revise_engagement();
CREATE TRIGGER "Acquaintance_revises" AFTER INSERT OR UPDATE OR DELETE ON "Acquaintance"
    FOR EACH ROW EXECUTE FUNCTION revise_engagement();
CREATE TRIGGER "TimetableSeat_revises" AFTER INSERT OR UPDATE OR DELETE ON "TimetableSeat"
    FOR EACH ROW EXECUTE FUNCTION revise_engagement();
CREATE TRIGGER "TimetableObserver_revises" AFTER INSERT OR UPDATE OR DELETE ON "TimetableObserver"
    FOR EACH ROW EXECUTE FUNCTION revise_engagement();
