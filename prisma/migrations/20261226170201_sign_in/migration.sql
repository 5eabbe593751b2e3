CREATE TYPE "SignInMethod" AS ENUM ('password', 'passkey', 'firebase', 'sso', 'invitation', 'reset');

ALTER TABLE "User" ADD COLUMN "emailProvenAt" TIMESTAMPTZ(3);

ALTER TABLE "Session"
    ADD COLUMN "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    ADD COLUMN "method" "SignInMethod" NOT NULL DEFAULT 'password',
    ADD COLUMN "isPending" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "hasSecondFactor" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "device" TEXT NOT NULL DEFAULT '',
    ADD COLUMN "provenAt" TIMESTAMPTZ(3),
    ADD COLUMN "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    ADD COLUMN "lastSeenAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;
UPDATE "Session" SET "createdAt" = "expiresAt" - interval '8 hours';
CREATE UNIQUE INDEX "Session_id_key" ON "Session"("id");

CREATE TABLE "SignInPolicy" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "requireSecondFactor" BOOLEAN NOT NULL DEFAULT false,
    "idleMinutes" INTEGER,

    CONSTRAINT "SignInPolicy_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "SignInPolicy_one_row" CHECK ("id" = 1)
);
INSERT INTO "SignInPolicy" DEFAULT VALUES;

CREATE TABLE "Passkey" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "credentialId" TEXT NOT NULL,
    "publicKey" TEXT NOT NULL,
    "counter" BIGINT NOT NULL,
    "transports" TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastUsedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Passkey_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Passkey_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "Passkey_credentialId_key" ON "Passkey"("credentialId");
CREATE INDEX "Passkey_userId_idx" ON "Passkey"("userId");

CREATE TABLE "Authenticator" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "lastStep" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Authenticator_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Authenticator_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "Authenticator_userId_key" ON "Authenticator"("userId");

CREATE TABLE "RecoveryCode" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "codeHash" TEXT NOT NULL,

    CONSTRAINT "RecoveryCode_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "RecoveryCode_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "RecoveryCode_userId_idx" ON "RecoveryCode"("userId");

CREATE TYPE "ChallengePurpose" AS ENUM ('usePasskey', 'addPasskey', 'addAuthenticator');

CREATE TABLE "FactorChallenge" (
    "value" TEXT NOT NULL,
    "purpose" "ChallengePurpose" NOT NULL,
    "sessionId" TEXT,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "FactorChallenge_pkey" PRIMARY KEY ("value"),
    CONSTRAINT "FactorChallenge_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "FactorChallenge_sessionId_idx" ON "FactorChallenge"("sessionId");

CREATE TABLE "UserReset" (
    "tokenHash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "issuedById" TEXT,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "UserReset_pkey" PRIMARY KEY ("tokenHash"),
    CONSTRAINT "UserReset_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "UserReset_userId_idx" ON "UserReset"("userId");
