CREATE TABLE "KeyedCall" (
    "id" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "attemptId" TEXT NOT NULL,
    "aliveAt" TIMESTAMPTZ(3) NOT NULL,
    "isApplied" BOOLEAN NOT NULL DEFAULT false,
    "answer" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "KeyedCall_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "KeyedCall_createdAt_idx" ON "KeyedCall"("createdAt");
