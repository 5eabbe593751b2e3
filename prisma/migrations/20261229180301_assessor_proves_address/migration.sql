ALTER TABLE "Assignment" ADD COLUMN "provesAddress" BOOLEAN NOT NULL DEFAULT false;
