CREATE TYPE "ExerciseKind" AS ENUM ('alone', 'group', 'unobserved');

CREATE TYPE "Recommendation" AS ENUM ('recommended', 'with_reservations', 'not_recommended');

ALTER TABLE "Plan" ADD COLUMN "step" DOUBLE PRECISION NOT NULL DEFAULT 1;

ALTER TABLE "Competency"
    ADD COLUMN "weight" DOUBLE PRECISION NOT NULL DEFAULT 1,
    ADD COLUMN "target" DOUBLE PRECISION,
    ADD COLUMN "indicators" JSONB NOT NULL DEFAULT '[]',
    ADD COLUMN "translations" JSONB NOT NULL DEFAULT '{}';

ALTER TABLE "Exercise"
    ADD COLUMN "kind" "ExerciseKind" NOT NULL DEFAULT 'alone',
    ADD COLUMN "minutes" INTEGER NOT NULL DEFAULT 30,
    ADD COLUMN "preparationMinutes" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "assessorCount" INTEGER NOT NULL DEFAULT 2,
    ADD COLUMN "groupSize" INTEGER NOT NULL DEFAULT 4,
    ADD COLUMN "instructions" TEXT NOT NULL DEFAULT '',
    ADD COLUMN "translations" JSONB NOT NULL DEFAULT '{}';

ALTER TABLE "Rating" ALTER COLUMN "score" TYPE DOUBLE PRECISION;

ALTER TABLE "AgreedScore" ALTER COLUMN "score" TYPE DOUBLE PRECISION;

ALTER TABLE "Consensus"
    ADD COLUMN "companySummary" TEXT NOT NULL DEFAULT '',
    ADD COLUMN "recommendation" "Recommendation";

CREATE TABLE "Assignment" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "userId" TEXT,
    "isModerator" BOOLEAN NOT NULL,
    "endsAt" TIMESTAMPTZ(3) NOT NULL,
    "tokenHash" TEXT,
    "invitedById" TEXT NOT NULL,
    "invitedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Assignment_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "WashUp" (
    "engagementId" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "candidateId" TEXT NOT NULL,

    CONSTRAINT "WashUp_pkey" PRIMARY KEY ("engagementId")
);

CREATE TABLE "PlanTemplate" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "content" JSONB NOT NULL,

    CONSTRAINT "PlanTemplate_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Assignment_tokenHash_key" ON "Assignment"("tokenHash");

CREATE INDEX "Assignment_userId_idx" ON "Assignment"("userId");

CREATE UNIQUE INDEX "Assignment_workspaceId_engagementId_id_key" ON "Assignment"("workspaceId", "engagementId", "id");

CREATE UNIQUE INDEX "Assignment_engagementId_email_key" ON "Assignment"("engagementId", "email");

CREATE UNIQUE INDEX "PlanTemplate_workspaceId_name_key" ON "PlanTemplate"("workspaceId", "name");

ALTER TABLE "Assignment" ADD CONSTRAINT "Assignment_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Engagement"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Assignment" ADD CONSTRAINT "Assignment_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "WashUp" ADD CONSTRAINT "WashUp_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "PlanTemplate" ADD CONSTRAINT "PlanTemplate_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;
