CREATE TYPE "SheetState" AS ENUM ('draft', 'submitted', 'abstained');

CREATE TABLE "Plan" (
    "engagementId" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "scale" JSONB NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "Plan_pkey" PRIMARY KEY ("engagementId")
);

CREATE TABLE "Competency" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL,

    CONSTRAINT "Competency_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Exercise" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "name" TEXT NOT NULL,

    CONSTRAINT "Exercise_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "PlanCell" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "competencyId" TEXT NOT NULL,
    "exerciseId" TEXT NOT NULL,

    CONSTRAINT "PlanCell_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "RatingSheet" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "candidateId" TEXT NOT NULL,
    "assessorId" TEXT,
    "state" "SheetState" NOT NULL DEFAULT 'draft',
    "submittedAt" TIMESTAMPTZ(3),

    CONSTRAINT "RatingSheet_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Rating" (
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "sheetId" TEXT NOT NULL,
    "cellId" TEXT NOT NULL,
    "score" INTEGER,
    "notObserved" BOOLEAN NOT NULL,
    "evidence" TEXT NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("sheetId","cellId")
);

CREATE TABLE "Consensus" (
    "candidateId" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "agreedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Consensus_pkey" PRIMARY KEY ("candidateId")
);

CREATE TABLE "AgreedScore" (
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "candidateId" TEXT NOT NULL,
    "competencyId" TEXT NOT NULL,
    "score" INTEGER,
    "notObserved" BOOLEAN NOT NULL,
    "comment" TEXT NOT NULL,

    CONSTRAINT "AgreedScore_pkey" PRIMARY KEY ("candidateId","competencyId")
);

CREATE UNIQUE INDEX "Plan_workspaceId_engagementId_key" ON "Plan"("workspaceId", "engagementId");

CREATE UNIQUE INDEX "Competency_workspaceId_engagementId_id_key" ON "Competency"("workspaceId", "engagementId", "id");

CREATE UNIQUE INDEX "Exercise_workspaceId_engagementId_id_key" ON "Exercise"("workspaceId", "engagementId", "id");

CREATE UNIQUE INDEX "PlanCell_workspaceId_engagementId_id_key" ON "PlanCell"("workspaceId", "engagementId", "id");

CREATE UNIQUE INDEX "PlanCell_competencyId_exerciseId_key" ON "PlanCell"("competencyId", "exerciseId");

CREATE UNIQUE INDEX "RatingSheet_workspaceId_engagementId_id_key" ON "RatingSheet"("workspaceId", "engagementId", "id");

CREATE UNIQUE INDEX "RatingSheet_candidateId_assessorId_key" ON "RatingSheet"("candidateId", "assessorId");

CREATE INDEX "Rating_workspaceId_engagementId_cellId_idx" ON "Rating"("workspaceId", "engagementId", "cellId");

CREATE UNIQUE INDEX "Consensus_workspaceId_engagementId_candidateId_key" ON "Consensus"("workspaceId", "engagementId", "candidateId");

CREATE INDEX "AgreedScore_workspaceId_engagementId_competencyId_idx" ON "AgreedScore"("workspaceId", "engagementId", "competencyId");

ALTER TABLE "Plan" ADD CONSTRAINT "Plan_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Engagement"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Competency" ADD CONSTRAINT "Competency_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Plan"("workspaceId", "engagementId") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Exercise" ADD CONSTRAINT "Exercise_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Plan"("workspaceId", "engagementId") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "PlanCell" ADD CONSTRAINT "PlanCell_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Plan"("workspaceId", "engagementId") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "PlanCell" ADD CONSTRAINT "PlanCell_workspaceId_engagementId_competencyId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "competencyId") REFERENCES "Competency"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "PlanCell" ADD CONSTRAINT "PlanCell_workspaceId_engagementId_exerciseId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "exerciseId") REFERENCES "Exercise"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "RatingSheet" ADD CONSTRAINT "RatingSheet_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "RatingSheet" ADD CONSTRAINT "RatingSheet_assessorId_fkey" FOREIGN KEY ("assessorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Rating" ADD CONSTRAINT "Rating_workspaceId_engagementId_sheetId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "sheetId") REFERENCES "RatingSheet"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Rating" ADD CONSTRAINT "Rating_workspaceId_engagementId_cellId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "cellId") REFERENCES "PlanCell"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Consensus" ADD CONSTRAINT "Consensus_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "AgreedScore" ADD CONSTRAINT "AgreedScore_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Consensus"("workspaceId", "engagementId", "candidateId") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "AgreedScore" ADD CONSTRAINT "AgreedScore_workspaceId_engagementId_competencyId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "competencyId") REFERENCES "Competency"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Rating" ADD CONSTRAINT "Rating_unobserved_has_no_score"
    CHECK ("score" IS NULL OR ("score" >= 1 AND NOT "notObserved"));

ALTER TABLE "AgreedScore" ADD CONSTRAINT "AgreedScore_unobserved_has_no_score"
    CHECK ("score" IS NULL OR ("score" >= 1 AND NOT "notObserved"));
