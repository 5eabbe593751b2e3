ALTER TABLE "Account" ADD COLUMN "version" INTEGER NOT NULL DEFAULT 1;
ALTER TABLE "Offer" ADD COLUMN "version" INTEGER NOT NULL DEFAULT 1;
ALTER TABLE "ShopSettings" ADD COLUMN "version" INTEGER NOT NULL DEFAULT 1;

CREATE TYPE "PurchaseNotice" AS ENUM ('shortened', 'emptied', 'renamed', 'removed');

ALTER TABLE "Purchase"
    ADD COLUMN "notice" "PurchaseNotice",
    ALTER COLUMN "ledgerPosition" DROP NOT NULL,
    DROP CONSTRAINT "Purchase_offer_or_dossier",
    ADD CONSTRAINT "Purchase_offer_or_dossier" CHECK (
        num_nonnulls("offerId", "dossier") = CASE WHEN "notice" = 'removed' THEN 0 ELSE 1 END);

UPDATE "Purchase" SET "notice" = 'emptied'
WHERE "dossier" IS NOT NULL AND NOT jsonb_path_exists("dossier", '$.reports[*].snapshot.candidates[*]');
