ALTER TABLE "Engagement"
    ADD COLUMN "externalId" TEXT,
    ADD COLUMN "updatedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;
CREATE UNIQUE INDEX "Engagement_workspaceId_externalId_key" ON "Engagement"("workspaceId", "externalId");

ALTER TABLE "Candidate"
    ADD COLUMN "externalId" TEXT,
    ADD COLUMN "updatedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;
CREATE UNIQUE INDEX "Candidate_engagementId_externalId_key" ON "Candidate"("engagementId", "externalId");

ALTER TABLE "Account"
    ADD COLUMN "externalId" TEXT,
    ADD COLUMN "updatedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;
CREATE UNIQUE INDEX "Account_workspaceId_externalId_key" ON "Account"("workspaceId", "externalId");

-- The database's clock is the one that all replicas share.
CREATE FUNCTION stamp_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW."updatedAt" := clock_timestamp();
    RETURN NEW;
END $$;

CREATE TRIGGER "Engagement_stamps" BEFORE INSERT OR UPDATE ON "Engagement"
    FOR EACH ROW EXECUTE FUNCTION stamp_change();
CREATE TRIGGER "Candidate_stamps" BEFORE INSERT OR UPDATE ON "Candidate"
    FOR EACH ROW EXECUTE FUNCTION stamp_change();
CREATE TRIGGER "Account_stamps" BEFORE INSERT OR UPDATE ON "Account"
    FOR EACH ROW EXECUTE FUNCTION stamp_change();
