CREATE TABLE "Look" (
    "workspaceId" TEXT NOT NULL,
    "choices" JSONB NOT NULL,
    "signature" BYTEA,
    "signatureId" TEXT,
    "version" INTEGER NOT NULL,

    CONSTRAINT "Look_pkey" PRIMARY KEY ("workspaceId")
);

ALTER TABLE "Look" ADD CONSTRAINT "Look_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;
