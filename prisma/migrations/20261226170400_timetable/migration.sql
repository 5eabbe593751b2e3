ALTER TABLE "Candidate" ADD COLUMN "position" TEXT, ADD COLUMN "department" TEXT;

CREATE TABLE "Timetable" (
    "engagementId" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "venue" JSONB NOT NULL,
    "version" INTEGER NOT NULL,
    "runId" TEXT,
    "progress" INTEGER NOT NULL DEFAULT 0,
    "outcome" JSONB,

    CONSTRAINT "Timetable_pkey" PRIMARY KEY ("engagementId")
);

CREATE TABLE "TimetableEntry" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "exerciseId" TEXT NOT NULL,
    "start" TEXT NOT NULL,
    "roomId" TEXT NOT NULL,
    "isPinned" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "TimetableEntry_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "TimetableSeat" (
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "entryId" TEXT NOT NULL,
    "candidateId" TEXT NOT NULL,

    CONSTRAINT "TimetableSeat_pkey" PRIMARY KEY ("entryId", "candidateId")
);

CREATE TABLE "TimetableObserver" (
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "entryId" TEXT NOT NULL,
    "assignmentId" TEXT NOT NULL,

    CONSTRAINT "TimetableObserver_pkey" PRIMARY KEY ("entryId", "assignmentId")
);

CREATE TABLE "Acquaintance" (
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "assignmentId" TEXT NOT NULL,
    "candidateId" TEXT NOT NULL,

    CONSTRAINT "Acquaintance_pkey" PRIMARY KEY ("assignmentId", "candidateId")
);

CREATE TABLE "Absence" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "candidateId" TEXT,
    "assignmentId" TEXT,
    "from" TEXT,
    "until" TEXT,

    CONSTRAINT "Absence_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Absence_of_one_person" CHECK (num_nonnulls("candidateId", "assignmentId") = 1)
);

CREATE UNIQUE INDEX "Timetable_workspaceId_engagementId_key" ON "Timetable"("workspaceId", "engagementId");
CREATE UNIQUE INDEX "TimetableEntry_workspaceId_engagementId_id_key" ON "TimetableEntry"("workspaceId", "engagementId", "id");
CREATE INDEX "TimetableSeat_candidateId_idx" ON "TimetableSeat"("candidateId");
CREATE INDEX "TimetableObserver_assignmentId_idx" ON "TimetableObserver"("assignmentId");
CREATE INDEX "Acquaintance_candidateId_idx" ON "Acquaintance"("candidateId");
CREATE INDEX "Absence_workspaceId_engagementId_idx" ON "Absence"("workspaceId", "engagementId");

ALTER TABLE "Timetable" ADD CONSTRAINT "Timetable_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Plan"("workspaceId", "engagementId") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "TimetableEntry" ADD CONSTRAINT "TimetableEntry_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Timetable"("workspaceId", "engagementId") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "TimetableEntry" ADD CONSTRAINT "TimetableEntry_workspaceId_engagementId_exerciseId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "exerciseId") REFERENCES "Exercise"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "TimetableSeat" ADD CONSTRAINT "TimetableSeat_workspaceId_engagementId_entryId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "entryId") REFERENCES "TimetableEntry"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "TimetableSeat" ADD CONSTRAINT "TimetableSeat_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "TimetableObserver" ADD CONSTRAINT "TimetableObserver_workspaceId_engagementId_entryId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "entryId") REFERENCES "TimetableEntry"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "TimetableObserver" ADD CONSTRAINT "TimetableObserver_workspaceId_engagementId_assignmentId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "assignmentId") REFERENCES "Assignment"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Acquaintance" ADD CONSTRAINT "Acquaintance_workspaceId_engagementId_assignmentId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "assignmentId") REFERENCES "Assignment"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Acquaintance" ADD CONSTRAINT "Acquaintance_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Absence" ADD CONSTRAINT "Absence_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Absence" ADD CONSTRAINT "Absence_workspaceId_engagementId_assignmentId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "assignmentId") REFERENCES "Assignment"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
