import { explain } from '../explain.ts';

export type Finding = [status: 'ok' | 'warning' | 'failed' | 'skipped', detail: string];

export interface Check {
  name: string;
  status: Finding[0];
  detail: string;
}

export async function check(name: string, find: () => Finding | Promise<Finding>): Promise<Check> {
  try {
    const [status, detail] = await find();
    return { name, status, detail };
  } catch (error) {
    return { name, status: 'failed', detail: explain(error).replace(/\n +at .*/g, '') };
  }
}
