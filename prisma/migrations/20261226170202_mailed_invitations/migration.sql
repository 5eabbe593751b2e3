CREATE TYPE "MemberMail" AS ENUM ('queued', 'sent', 'failed');

ALTER TABLE "MemberInvitation" ADD COLUMN "mail" "MemberMail", ADD COLUMN "mailedTokenHash" TEXT,
    ADD COLUMN "provesAddress" BOOLEAN NOT NULL DEFAULT false;
CREATE UNIQUE INDEX "MemberInvitation_mailedTokenHash_key" ON "MemberInvitation"("mailedTokenHash");

ALTER TABLE "Installation" DROP COLUMN "setupTokenHashes";

CREATE TABLE "SetupLink" (
    "tokenHash" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SetupLink_pkey" PRIMARY KEY ("tokenHash")
);
