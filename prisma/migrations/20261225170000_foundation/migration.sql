CREATE TYPE "UserKind" AS ENUM ('staff', 'service');

CREATE TYPE "Level" AS ENUM ('read', 'write', 'admin');

CREATE TYPE "EntityType" AS ENUM ('workspace', 'engagement', 'candidate');

CREATE TYPE "Audience" AS ENUM ('company', 'candidate');

CREATE TYPE "Language" AS ENUM ('en', 'de');

CREATE TABLE "Installation" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "maintenance" BOOLEAN NOT NULL DEFAULT false,
    "setupTokenHashes" TEXT[] DEFAULT ARRAY[]::TEXT[],

    CONSTRAINT "Installation_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "kind" "UserKind" NOT NULL DEFAULT 'staff',
    "name" TEXT NOT NULL,
    "email" TEXT,
    "passwordHash" TEXT,
    "firebaseUid" TEXT,
    "isOwner" BOOLEAN NOT NULL DEFAULT false,
    "disabledAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Session" (
    "tokenHash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("tokenHash")
);

CREATE TABLE "Permission" (
    "userId" TEXT NOT NULL,
    "entityType" "EntityType" NOT NULL,
    "entityId" TEXT NOT NULL,
    "level" "Level" NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT,
    "candidateId" TEXT,

    CONSTRAINT "Permission_pkey" PRIMARY KEY ("userId","entityType","entityId")
);

CREATE TABLE "MemberInvitation" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT,
    "candidateId" TEXT,
    "entityType" "EntityType" NOT NULL,
    "entityId" TEXT NOT NULL,
    "level" "Level" NOT NULL,
    "email" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "invitedById" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "MemberInvitation_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "AuditEntry" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT,
    "actorId" TEXT,
    "action" TEXT NOT NULL,
    "targetType" TEXT NOT NULL,
    "targetId" TEXT NOT NULL,
    "details" JSONB NOT NULL DEFAULT '{}',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "AuditEntry_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "StoredFile" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "contentType" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "sha256" TEXT NOT NULL,

    CONSTRAINT "StoredFile_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "FileChunk" (
    "workspaceId" TEXT NOT NULL,
    "fileId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "FileChunk_pkey" PRIMARY KEY ("fileId","position")
);

CREATE TABLE "Document" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "candidateId" TEXT,
    "fileId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "fileName" TEXT NOT NULL,
    "releasedToCompanyAt" TIMESTAMPTZ(3),
    "releasedToCandidateAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Document_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Note" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "candidateId" TEXT,
    "authorId" TEXT,
    "body" TEXT NOT NULL,
    "sharedWithCompany" BOOLEAN NOT NULL DEFAULT false,
    "sharedWithCandidate" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Note_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Link" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "candidateId" TEXT,
    "audience" "Audience" NOT NULL,
    "targetId" TEXT NOT NULL,
    "contactName" TEXT NOT NULL DEFAULT '',
    "contactKey" TEXT NOT NULL DEFAULT '',
    "contactEmail" TEXT,
    "tokenHash" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3),
    "firstOpenedAt" TIMESTAMPTZ(3),
    "lastOpenedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Link_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Workspace" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "language" "Language" NOT NULL,
    "contactName" TEXT NOT NULL,
    "contactEmail" TEXT NOT NULL,
    "isSample" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Workspace_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Engagement" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "companyName" TEXT NOT NULL,
    "language" "Language" NOT NULL,
    "closedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Engagement_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Candidate" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "language" "Language",
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Candidate_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

CREATE UNIQUE INDEX "User_firebaseUid_key" ON "User"("firebaseUid");

CREATE INDEX "Session_userId_idx" ON "Session"("userId");

CREATE INDEX "Permission_workspaceId_engagementId_candidateId_idx" ON "Permission"("workspaceId", "engagementId", "candidateId");

CREATE UNIQUE INDEX "MemberInvitation_tokenHash_key" ON "MemberInvitation"("tokenHash");

CREATE INDEX "MemberInvitation_workspaceId_engagementId_candidateId_idx" ON "MemberInvitation"("workspaceId", "engagementId", "candidateId");

CREATE UNIQUE INDEX "MemberInvitation_entityId_email_key" ON "MemberInvitation"("entityId", "email");

CREATE INDEX "AuditEntry_workspaceId_id_idx" ON "AuditEntry"("workspaceId", "id");

CREATE UNIQUE INDEX "StoredFile_workspaceId_id_key" ON "StoredFile"("workspaceId", "id");

CREATE UNIQUE INDEX "Document_fileId_key" ON "Document"("fileId");

CREATE INDEX "Document_workspaceId_engagementId_candidateId_idx" ON "Document"("workspaceId", "engagementId", "candidateId");

CREATE INDEX "Note_workspaceId_engagementId_candidateId_idx" ON "Note"("workspaceId", "engagementId", "candidateId");

CREATE UNIQUE INDEX "Link_tokenHash_key" ON "Link"("tokenHash");

CREATE INDEX "Link_workspaceId_engagementId_candidateId_idx" ON "Link"("workspaceId", "engagementId", "candidateId");

CREATE UNIQUE INDEX "Link_targetId_contactKey_key" ON "Link"("targetId", "contactKey");

CREATE UNIQUE INDEX "Engagement_workspaceId_id_key" ON "Engagement"("workspaceId", "id");

CREATE UNIQUE INDEX "Candidate_workspaceId_engagementId_id_key" ON "Candidate"("workspaceId", "engagementId", "id");

ALTER TABLE "Session" ADD CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Permission" ADD CONSTRAINT "Permission_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Permission" ADD CONSTRAINT "Permission_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Permission" ADD CONSTRAINT "Permission_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Engagement"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Permission" ADD CONSTRAINT "Permission_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "MemberInvitation" ADD CONSTRAINT "MemberInvitation_invitedById_fkey" FOREIGN KEY ("invitedById") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "MemberInvitation" ADD CONSTRAINT "MemberInvitation_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "MemberInvitation" ADD CONSTRAINT "MemberInvitation_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Engagement"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "MemberInvitation" ADD CONSTRAINT "MemberInvitation_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "StoredFile" ADD CONSTRAINT "StoredFile_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "FileChunk" ADD CONSTRAINT "FileChunk_workspaceId_fileId_fkey" FOREIGN KEY ("workspaceId", "fileId") REFERENCES "StoredFile"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Document" ADD CONSTRAINT "Document_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Engagement"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Document" ADD CONSTRAINT "Document_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Document" ADD CONSTRAINT "Document_workspaceId_fileId_fkey" FOREIGN KEY ("workspaceId", "fileId") REFERENCES "StoredFile"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Note" ADD CONSTRAINT "Note_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Engagement"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Note" ADD CONSTRAINT "Note_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Note" ADD CONSTRAINT "Note_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Link" ADD CONSTRAINT "Link_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Engagement"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Link" ADD CONSTRAINT "Link_workspaceId_engagementId_candidateId_fkey" FOREIGN KEY ("workspaceId", "engagementId", "candidateId") REFERENCES "Candidate"("workspaceId", "engagementId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Engagement" ADD CONSTRAINT "Engagement_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Candidate" ADD CONSTRAINT "Candidate_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Engagement"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

INSERT INTO "Installation" DEFAULT VALUES;
ALTER TABLE "Installation" ADD CONSTRAINT "Installation_one_row" CHECK ("id" = 1);

ALTER TABLE "Permission" ADD CONSTRAINT "Permission_entity_matches" CHECK (
    "entityId" = COALESCE("candidateId", "engagementId", "workspaceId")
    AND ("entityType" = 'candidate') = ("candidateId" IS NOT NULL)
    AND ("entityType" = 'workspace') = ("engagementId" IS NULL)
);

ALTER TABLE "Link" ADD CONSTRAINT "Link_target_matches" CHECK (
    "targetId" = COALESCE("candidateId", "engagementId")
    AND ("audience" = 'candidate') = ("candidateId" IS NOT NULL)
);

ALTER TABLE "Document" ADD CONSTRAINT "Document_candidate_release_has_candidate"
    CHECK ("releasedToCandidateAt" IS NULL OR "candidateId" IS NOT NULL);

ALTER TABLE "Note" ADD CONSTRAINT "Note_candidate_share_has_candidate"
    CHECK (NOT "sharedWithCandidate" OR "candidateId" IS NOT NULL);

-- A trigger, so that no cascade leaves a confidential file behind.
CREATE FUNCTION delete_owned_file() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'DELETE' OR NEW."fileId" IS DISTINCT FROM OLD."fileId" THEN
        DELETE FROM "StoredFile" WHERE "id" = OLD."fileId";
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER "Document_owns_file" AFTER DELETE OR UPDATE OF "fileId" ON "Document"
    FOR EACH ROW EXECUTE FUNCTION delete_owned_file();
