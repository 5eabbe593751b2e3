import type { BucketState, Step } from '../store.ts';

/**
 * A bucket is a list of hits, oldest first: `<microseconds>`, or `<microseconds>:<cost>` if the cost is not 1.
 * Once it has such a hit or has been reset, it starts with `#<units beyond one a hit>:<time of the reset>`.
 *
 * ARGV[1] is a JSON list: the time after which nobody waits for the answer, then for each step its kind, number of
 * keys and time, and for each key its limit, window and cost. The answer is Redis's time, then for each key the
 * units used, as `{ used, wait, resetAt }` if either of the other two is not 0.
 */
export const SCRIPT = `
local call, tonumber, format = redis.call, tonumber, string.format
local CHARGE, REFUND, RESET = 0, 2, 3
local args = cjson.decode(ARGV[1])
local clock = call('TIME')
local stamp = clock[1] .. format('%06d', clock[2])
local now = tonumber(stamp)
local answers = { now }
if args[1] > 0 and now > args[1] * 1000 then return answers end

local function read(entry)
  local time = tonumber(entry)
  if time then return time, 1 end
  local first, second = string.match(entry, '(%d+):(%d+)')
  return tonumber(first), tonumber(second)
end

local function hitOf(time, cost)
  return cost == 1 and time or format('%s:%.0f', time, cost)
end

local function countExpired(key, length, cutoff)
  local low, high = 1, 1
  while high < length and read(call('LINDEX', key, high)) <= cutoff do
    low, high = high + 1, math.min(high * 2, length)
  end
  while low < high do
    local middle = math.floor((low + high) / 2)
    if read(call('LINDEX', key, middle)) <= cutoff then low = middle + 1 else high = middle end
  end
  return low
end

local function open(key, cutoff)
  local first, extra, resetAt = call('LINDEX', key, '0'), 0, 0
  local time = tonumber(first)
  if first and not time then
    if string.byte(first) == 35 then
      extra, resetAt = read(call('LPOP', key))
      first = call('LINDEX', key, '0')
    end
    time = first and read(first)
  end
  if not first then return 0, 0, resetAt end
  local length = call('LLEN', key)
  if time <= cutoff then
    local expired = countExpired(key, length, cutoff)
    if extra > 0 then
      for _, hit in ipairs(call('LRANGE', key, '0', expired - 1)) do extra = extra + 1 - select(2, read(hit)) end
    end
    call('LTRIM', key, expired, '-1')
    length = length - expired
  end
  return length + extra, extra, resetAt
end

local function timeThatFrees(key, units, extra)
  if extra == 0 then return read(call('LINDEX', key, units - 1)) end
  for start = 0, units - 1, 64 do
    for _, hit in ipairs(call('LRANGE', key, start, start + 63)) do
      local time, cost = read(hit)
      units = units - cost
      if units <= 0 then return time end
    end
  end
end

local lifetimes, extras, resets = {}, {}, {}
local at, done, last = 2, 0, #args
while at <= last do
  local kind, count, time = args[at], args[at + 1], args[at + 2]
  local fits = true
  for index = 1, count do
    local key, place = KEYS[done + index], at + index * 3
    local limit, windowMs, cost = args[place], args[place + 1], args[place + 2]
    local cutoff, wait = now - windowMs * 1000, 0
    local used, extra, resetAt = open(key, kind == RESET and math.max(cutoff, now - time) or cutoff)
    if kind == RESET then resetAt = math.max(resetAt, now - time) end
    if resetAt <= cutoff then resetAt = 0 end
    if kind < REFUND and used + cost > limit then
      fits = false
      wait = cost > limit and windowMs or math.ceil((timeThatFrees(key, used + cost - limit, extra) - cutoff) / 1000)
    end
    extras[index], resets[index] = extra, resetAt
    answers[done + index + 1] = (wait > 0 or resetAt > 0) and { used, wait, resetAt } or used
  end

  for index = 1, count do
    local key, place = KEYS[done + index], at + index * 3
    local windowMs, cost, extra, grown = args[place + 1], args[place + 2], extras[index], false
    if kind == CHARGE and fits and cost > 0 then
      call('RPUSH', key, hitOf(stamp, cost))
      extra, grown = extra + cost - 1, true
    elseif kind == REFUND and call('LREM', key, '-1', hitOf(format('%.0f', time), cost)) == 1 then
      extra = extra - cost + 1
    end
    if extra > 0 or resets[index] > 0 then
      call('LPUSH', key, format('#%.0f:%.0f', extra, resets[index]))
      grown = true
    end
    if grown then
      lifetimes[windowMs] = lifetimes[windowMs] or format('%.0f', windowMs + 1)
      call('PEXPIRE', key, lifetimes[windowMs])
    end
  end
  at, done = at + 3 + count * 3, done + count
end
return answers
`;

const KINDS: Record<Step['kind'], number> = { charge: 0, peek: 1, refund: 2, reset: 3 };

/** `notAfterMs` is on Redis's clock; 0 means no such bound. */
export function encodeSteps(
  steps: readonly Step[],
  keyPrefix: string,
  notAfterMs: number,
): { keys: string[]; argument: string } {
  const keys: string[] = [];
  const numbers = [notAfterMs];
  for (const { kind, charges, timeUs } of steps) {
    numbers.push(KINDS[kind], charges.length, timeUs);
    for (const { key, limit, windowMs, cost } of charges) {
      keys.push(`${keyPrefix}${windowMs}:${key}`);
      numbers.push(limit, windowMs, cost);
    }
  }
  return { keys, argument: JSON.stringify(numbers) };
}

/** Some clients answer with numbers in strings. */
export function decodeStates(steps: readonly Step[], reply: readonly unknown[]): BucketState[][] {
  const nowUs = Number(reply[0]);
  let next = 1;
  function nextState(): BucketState {
    const answer = reply[next++];
    if (!Array.isArray(answer)) return { used: Number(answer), waitMs: 0, nowUs, resetAtUs: 0 };
    return { used: Number(answer[0]), waitMs: Number(answer[1]), nowUs, resetAtUs: Number(answer[2]) };
  }
  return steps.map(({ charges }) => charges.map(nextState));
}
