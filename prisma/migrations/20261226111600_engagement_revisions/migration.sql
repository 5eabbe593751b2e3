CREATE TABLE "Revision" (
    "id" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,

    CONSTRAINT "Revision_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "Revision_engagementId_idx" ON "Revision"("engagementId");

CREATE INDEX "Link_engagementId_expiresAt_idx" ON "Link"("engagementId", "expiresAt");

INSERT INTO "Revision" SELECT gen_random_uuid(), "id" FROM "Engagement";

-- Once in a transaction. It waits for no other: rows that one of those is replacing are left to it.
CREATE FUNCTION revise(engagement text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM "Revision" WHERE "engagementId" = engagement AND xmin = pg_current_xact_id()::xid) THEN
        RETURN;
    END IF;
    DELETE FROM "Revision" WHERE "id" = ANY (ARRAY(
        SELECT "id" FROM "Revision" WHERE "engagementId" = engagement FOR UPDATE SKIP LOCKED
    ));
    INSERT INTO "Revision" SELECT gen_random_uuid(), "id" FROM "Engagement" WHERE "id" = engagement;
END $$;

CREATE FUNCTION revise_engagement() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_TABLE_NAME = 'Engagement' THEN
        PERFORM revise(OLD."id");
    ELSIF TG_TABLE_NAME = 'Invitation' THEN
        PERFORM revise("engagementId") FROM "Link" WHERE "id" = coalesce(NEW."linkId", OLD."linkId");
    ELSE
        PERFORM revise(coalesce(NEW."engagementId", OLD."engagementId"));
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER "Engagement_revises" AFTER UPDATE OR DELETE ON "Engagement"
    FOR EACH ROW EXECUTE FUNCTION revise_engagement();
CREATE TRIGGER "Candidate_revises" AFTER INSERT OR UPDATE OR DELETE ON "Candidate"
    FOR EACH ROW EXECUTE FUNCTION revise_engagement();
CREATE TRIGGER "Permission_revises" AFTER INSERT OR UPDATE OR DELETE ON "Permission"
    FOR EACH ROW EXECUTE FUNCTION revise_engagement();
CREATE TRIGGER "Plan_revises" AFTER INSERT OR UPDATE OR DELETE ON "Plan"
    FOR EACH ROW EXECUTE FUNCTION revise_engagement();
CREATE TRIGGER "RatingSheet_revises" AFTER INSERT OR UPDATE OR DELETE ON "RatingSheet"
    FOR EACH ROW EXECUTE FUNCTION revise_engagement();
CREATE TRIGGER "Consensus_revises" AFTER INSERT OR UPDATE OR DELETE ON "Consensus"
    FOR EACH ROW EXECUTE FUNCTION revise_engagement();
CREATE TRIGGER "Document_revises" AFTER INSERT OR UPDATE OR DELETE ON "Document"
    FOR EACH ROW EXECUTE FUNCTION revise_engagement();
CREATE TRIGGER "Note_revises" AFTER INSERT OR UPDATE OR DELETE ON "Note"
    FOR EACH ROW EXECUTE FUNCTION revise_engagement();
CREATE TRIGGER "Invitation_revises" AFTER INSERT OR UPDATE OR DELETE ON "Invitation"
    FOR EACH ROW EXECUTE FUNCTION revise_engagement();
CREATE TRIGGER "Report_revises" AFTER INSERT OR UPDATE OF "status", "fingerprint", "draftBasis" OR DELETE ON "Report"
    FOR EACH ROW EXECUTE FUNCTION revise_engagement();
CREATE TRIGGER "Link_revises" AFTER INSERT OR DELETE ON "Link"
    FOR EACH ROW EXECUTE FUNCTION revise_engagement();
-- Opening a link again changes nothing that the overview shows.
CREATE TRIGGER "Link_change_revises" AFTER UPDATE ON "Link"
    FOR EACH ROW WHEN (to_jsonb(OLD) - 'lastOpenedAt' <> to_jsonb(NEW) - 'lastOpenedAt')
    EXECUTE FUNCTION revise_engagement();
