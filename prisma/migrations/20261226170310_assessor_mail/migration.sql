CREATE TYPE "AssignmentMail" AS ENUM ('queued', 'sent', 'failed');

ALTER TABLE "Assignment" ADD COLUMN "mail" "AssignmentMail";
