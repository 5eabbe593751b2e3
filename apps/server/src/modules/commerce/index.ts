export { createAccount } from './accounts/create-account.ts';
export { eraseAccount } from './accounts/erase-account.ts';
export { exportAccount } from './accounts/export-account.ts';
export { locateAccount } from './accounts/get-account.ts';
export { issueResetLink } from './accounts/reset-password.ts';
export { setAccountStatus } from './accounts/update-account.ts';
export { bookCredits } from './credits/book-credits.ts';
export { findLedgerMismatches } from './credits/check-ledger.ts';
export { liftAccountBlock, liftAddressBlock } from './customers/lift-block.ts';
