import { byKey, rowLocator } from '../../../platform/access/targets.ts';

export const ACCOUNT = byKey('uid', rowLocator('Account', 'workspace', 'uid'));
