CREATE TABLE "BackupStatus" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "succeededAt" TIMESTAMPTZ(3),
    "fileName" TEXT,
    "bytes" BIGINT,
    "failedAt" TIMESTAMPTZ(3),
    "failure" TEXT,

    CONSTRAINT "BackupStatus_pkey" PRIMARY KEY ("id")
);

