import { byKey, rowLocator } from '../../access/targets.ts';

export const ACCOUNT = byKey('uid', rowLocator('Account', 'workspace', 'uid'));
