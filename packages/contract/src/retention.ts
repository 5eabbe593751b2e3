/** The dashboard announces an automatic erasure for at least this long. */
export const NOTICE_DAYS = 14;
export const MAX_RETENTION_DAYS = 3650;

/** How many days each is kept after it has ended. */
export const PURGE_AFTER_DAYS = {
  customerSession: 30,
  failedSignIn: 7,
  link: 180,
  read: 730,
  memberInvitation: 30,
};
