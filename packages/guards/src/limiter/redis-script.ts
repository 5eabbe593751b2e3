import { hash } from 'node:crypto';
import type { RedisClient } from './redis-connection.ts';

export interface ScriptCheck {
  redisKey: string;
  limit: number;
  windowMs: number;
  /** False for a call that is refused already, and only asks how long to wait. */
  mayPass: boolean;
}

/**
 * Each key is a list of the times, in microseconds, at which calls passed.
 * ARGV[1] is a JSON list: the time after which nobody waits for the answer, then limit, window and mayPass per key.
 * The answer is Redis's time, then per key the calls remaining, or -1 minus the milliseconds to wait.
 */
const SCRIPT = `
local call, tonumber = redis.call, tonumber
local args = cjson.decode(ARGV[1])
local clock = call('TIME')
local stamp = clock[1] .. string.format('%06d', clock[2])
local now = tonumber(stamp)
local answers = { math.floor(now / 1000) }
if args[1] > 0 and answers[1] > args[1] then return answers end

local function countExpired(key, length, cutoff)
  local low, high = 1, 1
  while high < length and tonumber(call('LINDEX', key, high)) <= cutoff do
    low, high = high + 1, math.min(high * 2, length)
  end
  while low < high do
    local middle = math.floor((low + high) / 2)
    if tonumber(call('LINDEX', key, middle)) <= cutoff then low = middle + 1 else high = middle end
  end
  return low
end

local lifetimes = {}
for index, key in ipairs(KEYS) do
  local limit, windowMs, mayPass = args[index * 3 - 1], args[index * 3], args[index * 3 + 1]
  local cutoff = now - windowMs * 1000
  local used = call('LLEN', key)
  if used > 0 and tonumber(call('LINDEX', key, '0')) <= cutoff then
    local expired = countExpired(key, used, cutoff)
    call('LTRIM', key, expired, '-1')
    used = used - expired
  end

  if used >= limit then
    answers[index + 1] = -1 - math.ceil((tonumber(call('LINDEX', key, used - limit)) - cutoff) / 1000)
  elseif mayPass == 0 then
    answers[index + 1] = -1
  else
    lifetimes[windowMs] = lifetimes[windowMs] or string.format('%d', windowMs + 1)
    call('RPUSH', key, stamp)
    call('PEXPIRE', key, lifetimes[windowMs])
    answers[index + 1] = limit - used - 1
  end
end
return answers
`;

const SCRIPT_SHA: string = hash('sha1', SCRIPT, 'hex');

export interface ScriptAnswer {
  redisTimeMs: number;
  /** One per check, or none if the script ran after `notAfterMs` and so changed nothing. */
  outcomes: number[];
}

/** Decides the checks in order and atomically. `notAfterMs` is on Redis's clock; 0 means no such bound. */
export async function runScript(
  client: RedisClient,
  checks: readonly ScriptCheck[],
  notAfterMs: number,
): Promise<ScriptAnswer> {
  const numbers = [notAfterMs];
  for (const check of checks) numbers.push(check.limit, check.windowMs, check.mayPass ? 1 : 0);
  const args = checks.map((check) => check.redisKey);
  args.push(JSON.stringify(numbers));

  const reply = await client.evalsha(SCRIPT_SHA, checks.length, args).catch((error: Error) => {
    if (!error.message.startsWith('NOSCRIPT')) throw error;
    return client.eval(SCRIPT, checks.length, args);
  });
  // A client with `stringNumbers` answers in strings.
  const [redisTimeMs = 0, ...outcomes] = (reply as unknown[]).map(Number);
  return { redisTimeMs, outcomes };
}
