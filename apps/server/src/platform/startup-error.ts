/** A reason not to run that the operator can mend. The command line prints it without a stack. */
export class StartupError extends Error {}
