export function splitIntoParts<T>(b: T[]): T[][] { return [b]; }
