CREATE TABLE "PrivacySettings" (
    "workspaceId" TEXT NOT NULL,
    "retentionDays" INTEGER,
    "retentionChangedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "legalName" TEXT NOT NULL DEFAULT '',
    "postalAddress" TEXT NOT NULL DEFAULT '',
    "dataProtectionOfficer" TEXT NOT NULL DEFAULT '',
    "supervisoryAuthority" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "PrivacySettings_pkey" PRIMARY KEY ("workspaceId")
);

CREATE TABLE "LegalHold" (
    "workspaceId" TEXT NOT NULL,
    "engagementId" TEXT NOT NULL,
    "liftedAt" TIMESTAMPTZ(3),

    CONSTRAINT "LegalHold_pkey" PRIMARY KEY ("workspaceId","engagementId")
);

CREATE INDEX "AuditEntry_workspaceId_actorId_id_idx" ON "AuditEntry"("workspaceId", "actorId", "id");

CREATE INDEX "AuditEntry_workspaceId_action_id_idx" ON "AuditEntry"("workspaceId", "action", "id");

CREATE INDEX "AuditEntry_workspaceId_targetId_id_idx" ON "AuditEntry"("workspaceId", "targetId", "id");

ALTER TABLE "PrivacySettings" ADD CONSTRAINT "PrivacySettings_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "LegalHold" ADD CONSTRAINT "LegalHold_workspaceId_engagementId_fkey" FOREIGN KEY ("workspaceId", "engagementId") REFERENCES "Engagement"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "PrivacySettings" ADD CONSTRAINT "PrivacySettings_retention_positive" CHECK ("retentionDays" > 0);

CREATE FUNCTION refuse_audit_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'The audit log is write-once';
END $$;

CREATE TRIGGER "AuditEntry_write_once" BEFORE UPDATE OR DELETE OR TRUNCATE ON "AuditEntry"
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();
