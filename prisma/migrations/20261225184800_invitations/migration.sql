CREATE TYPE "InvitationStatus" AS ENUM ('queued', 'sent', 'failed');

CREATE TABLE "Invitation" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "linkId" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "isFirst" BOOLEAN NOT NULL,
    "expiresAt" TIMESTAMPTZ(3),
    "status" "InvitationStatus" NOT NULL DEFAULT 'queued',
    "problem" TEXT,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Invitation_linkId_key" ON "Invitation"("linkId");

CREATE UNIQUE INDEX "Invitation_workspaceId_linkId_key" ON "Invitation"("workspaceId", "linkId");

CREATE UNIQUE INDEX "Link_workspaceId_id_key" ON "Link"("workspaceId", "id");

ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_workspaceId_linkId_fkey" FOREIGN KEY ("workspaceId", "linkId") REFERENCES "Link"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

