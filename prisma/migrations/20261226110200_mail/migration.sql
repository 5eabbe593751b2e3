ALTER TABLE "Invitation" ADD COLUMN "replyCode" TEXT;

CREATE TABLE "MailLease" (
    "name" TEXT NOT NULL,
    "holder" TEXT,
    "freeAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "MailLease_pkey" PRIMARY KEY ("name")
);
