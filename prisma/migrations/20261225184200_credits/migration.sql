CREATE TYPE "AccountStatus" AS ENUM ('active', 'suspended', 'disabled');

CREATE TYPE "LedgerKind" AS ENUM ('top_up', 'deduction', 'charge', 'purchase');

CREATE TYPE "UsageKind" AS ENUM ('sign_in', 'sign_in_failed', 'preview', 'download', 'download_failed', 'top_up', 'deduction', 'charge');

CREATE TYPE "CustomerSessionStatus" AS ENUM ('active', 'consumed', 'revoked');

CREATE TABLE "Account" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "uid" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "passwordHash" TEXT,
    "fingerprint" TEXT,
    "searchTerms" TEXT[],
    "status" "AccountStatus" NOT NULL DEFAULT 'active',
    "balance" INTEGER NOT NULL DEFAULT 0,
    "totalGranted" INTEGER NOT NULL DEFAULT 0,
    "entryCount" INTEGER NOT NULL DEFAULT 0,
    "lastSignInAt" TIMESTAMPTZ(3),
    "erasedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "AccountEngagement" (
    "workspaceId" TEXT NOT NULL,
    "uid" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,

    CONSTRAINT "AccountEngagement_pkey" PRIMARY KEY ("uid","engagementId")
);

CREATE TABLE "LedgerEntry" (
    "workspaceId" TEXT NOT NULL,
    "uid" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "kind" "LedgerKind" NOT NULL,
    "amount" INTEGER NOT NULL,
    "balanceAfter" INTEGER NOT NULL,
    "keyHash" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "LedgerEntry_pkey" PRIMARY KEY ("uid","position")
);

CREATE TABLE "UsageEntry" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "uid" TEXT NOT NULL,
    "kind" "UsageKind" NOT NULL,
    "ledgerPosition" INTEGER,
    "creditsUsed" INTEGER NOT NULL DEFAULT 0,
    "balanceAfter" INTEGER NOT NULL,
    "note" TEXT NOT NULL DEFAULT '',
    "reason" TEXT,
    "fingerprintMatch" BOOLEAN,
    "periodFrom" TEXT,
    "periodTo" TEXT,
    "modules" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "UsageEntry_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "CustomerSession" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "uid" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "status" "CustomerSessionStatus" NOT NULL DEFAULT 'active',
    "address" TEXT NOT NULL,
    "userAgent" TEXT NOT NULL,
    "fingerprint" TEXT,
    "fingerprintMatch" BOOLEAN,
    "purchaseId" TEXT,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "CustomerSession_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "PasswordReset" (
    "uid" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PasswordReset_pkey" PRIMARY KEY ("uid")
);

CREATE TABLE "FailedSignIn" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT,
    "uid" TEXT,
    "address" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "FailedSignIn_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ShopSettings" (
    "workspaceId" TEXT NOT NULL,
    "overviewPrice" INTEGER NOT NULL,
    "comparisonPrice" INTEGER NOT NULL,
    "individualPrice" INTEGER NOT NULL,
    "sessionBuysOnce" BOOLEAN NOT NULL,

    CONSTRAINT "ShopSettings_pkey" PRIMARY KEY ("workspaceId")
);

CREATE TABLE "Offer" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "uid" TEXT NOT NULL,
    "fileId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "fileName" TEXT NOT NULL,
    "price" INTEGER NOT NULL,
    "pageCount" INTEGER,
    "firstPage" BYTEA,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Offer_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Purchase" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "uid" TEXT NOT NULL,
    "contentKey" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "fileName" TEXT NOT NULL,
    "price" INTEGER NOT NULL,
    "ledgerPosition" INTEGER NOT NULL,
    "offerId" TEXT,
    "dossier" JSONB,
    "engagementIds" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "fileId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Purchase_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Account_uid_key" ON "Account"("uid");

CREATE INDEX "Account_workspaceId_id_idx" ON "Account"("workspaceId", "id");

CREATE INDEX "Account_workspaceId_status_id_idx" ON "Account"("workspaceId", "status", "id");

CREATE INDEX "Account_searchTerms_idx" ON "Account" USING GIN ("searchTerms");

CREATE UNIQUE INDEX "Account_workspaceId_uid_key" ON "Account"("workspaceId", "uid");

CREATE INDEX "AccountEngagement_workspaceId_engagementId_idx" ON "AccountEngagement"("workspaceId", "engagementId");

CREATE UNIQUE INDEX "LedgerEntry_uid_keyHash_key" ON "LedgerEntry"("uid", "keyHash");

CREATE INDEX "UsageEntry_uid_id_idx" ON "UsageEntry"("uid", "id");

CREATE UNIQUE INDEX "UsageEntry_uid_ledgerPosition_key" ON "UsageEntry"("uid", "ledgerPosition");

CREATE UNIQUE INDEX "CustomerSession_tokenHash_key" ON "CustomerSession"("tokenHash");

CREATE INDEX "CustomerSession_uid_id_idx" ON "CustomerSession"("uid", "id");

CREATE INDEX "CustomerSession_expiresAt_idx" ON "CustomerSession"("expiresAt");

CREATE UNIQUE INDEX "PasswordReset_tokenHash_key" ON "PasswordReset"("tokenHash");

CREATE INDEX "FailedSignIn_uid_createdAt_idx" ON "FailedSignIn"("uid", "createdAt");

CREATE INDEX "FailedSignIn_address_createdAt_idx" ON "FailedSignIn"("address", "createdAt");

CREATE INDEX "FailedSignIn_workspaceId_createdAt_idx" ON "FailedSignIn"("workspaceId", "createdAt");

CREATE UNIQUE INDEX "Offer_fileId_key" ON "Offer"("fileId");

CREATE INDEX "Offer_uid_id_idx" ON "Offer"("uid", "id");

CREATE UNIQUE INDEX "Offer_workspaceId_id_key" ON "Offer"("workspaceId", "id");

CREATE UNIQUE INDEX "Purchase_fileId_key" ON "Purchase"("fileId");

CREATE INDEX "Purchase_uid_id_idx" ON "Purchase"("uid", "id");

CREATE INDEX "Purchase_offerId_idx" ON "Purchase"("offerId");

CREATE INDEX "Purchase_engagementIds_idx" ON "Purchase" USING GIN ("engagementIds");

CREATE UNIQUE INDEX "Purchase_uid_contentKey_key" ON "Purchase"("uid", "contentKey");

ALTER TABLE "Account" ADD CONSTRAINT "Account_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "AccountEngagement" ADD CONSTRAINT "AccountEngagement_workspaceId_uid_fkey" FOREIGN KEY ("workspaceId", "uid") REFERENCES "Account"("workspaceId", "uid") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "AccountEngagement" ADD CONSTRAINT "AccountEngagement_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Engagement"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "LedgerEntry" ADD CONSTRAINT "LedgerEntry_workspaceId_uid_fkey" FOREIGN KEY ("workspaceId", "uid") REFERENCES "Account"("workspaceId", "uid") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "UsageEntry" ADD CONSTRAINT "UsageEntry_workspaceId_uid_fkey" FOREIGN KEY ("workspaceId", "uid") REFERENCES "Account"("workspaceId", "uid") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "CustomerSession" ADD CONSTRAINT "CustomerSession_workspaceId_uid_fkey" FOREIGN KEY ("workspaceId", "uid") REFERENCES "Account"("workspaceId", "uid") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "PasswordReset" ADD CONSTRAINT "PasswordReset_workspaceId_uid_fkey" FOREIGN KEY ("workspaceId", "uid") REFERENCES "Account"("workspaceId", "uid") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "ShopSettings" ADD CONSTRAINT "ShopSettings_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Offer" ADD CONSTRAINT "Offer_workspaceId_uid_fkey" FOREIGN KEY ("workspaceId", "uid") REFERENCES "Account"("workspaceId", "uid") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Offer" ADD CONSTRAINT "Offer_workspaceId_fileId_fkey" FOREIGN KEY ("workspaceId", "fileId") REFERENCES "StoredFile"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Purchase" ADD CONSTRAINT "Purchase_workspaceId_uid_fkey" FOREIGN KEY ("workspaceId", "uid") REFERENCES "Account"("workspaceId", "uid") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Purchase" ADD CONSTRAINT "Purchase_workspaceId_offerId_fkey" FOREIGN KEY ("workspaceId", "offerId") REFERENCES "Offer"("workspaceId", "id") ON DELETE NO ACTION ON UPDATE CASCADE;

ALTER TABLE "Purchase" ADD CONSTRAINT "Purchase_workspaceId_fileId_fkey" FOREIGN KEY ("workspaceId", "fileId") REFERENCES "StoredFile"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Room on each page lets a new balance be written without touching the indexes.
ALTER TABLE "Account" SET (fillfactor = 80);
ALTER INDEX "Account_searchTerms_idx" SET (fastupdate = off);

ALTER TABLE "Account"
    ADD CONSTRAINT "Account_balance_covered" CHECK ("balance" BETWEEN 0 AND "totalGranted"),
    ADD CONSTRAINT "Account_erased_for_good" CHECK ("erasedAt" IS NULL OR (
        "status" = 'disabled' AND "email" IS NULL AND "passwordHash" IS NULL AND "fingerprint" IS NULL));

ALTER TABLE "LedgerEntry"
    ADD CONSTRAINT "LedgerEntry_sign" CHECK ("amount" <> 0 AND ("amount" > 0) = ("kind" = 'top_up')),
    ADD CONSTRAINT "LedgerEntry_balance_covered" CHECK ("balanceAfter" >= 0);

ALTER TABLE "Offer" ADD CONSTRAINT "Offer_price_positive" CHECK ("price" > 0);
ALTER TABLE "Purchase" ADD CONSTRAINT "Purchase_offer_or_dossier" CHECK (("offerId" IS NULL) <> ("dossier" IS NULL));

CREATE FUNCTION refuse_ledger_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'The ledger is append-only';
END $$;

CREATE TRIGGER "LedgerEntry_append_only" BEFORE UPDATE OR DELETE ON "LedgerEntry"
    FOR EACH ROW EXECUTE FUNCTION refuse_ledger_change();

CREATE TRIGGER "Offer_owns_file" AFTER DELETE OR UPDATE OF "fileId" ON "Offer"
    FOR EACH ROW EXECUTE FUNCTION delete_owned_file();

CREATE TRIGGER "Purchase_owns_file" AFTER DELETE OR UPDATE OF "fileId" ON "Purchase"
    FOR EACH ROW EXECUTE FUNCTION delete_owned_file();
