/** The error of every script whose crawl is no longer in Redis. */
export const GONE = 'CRAWL_GONE';

/**
 * What every script begins with. `KEYS[1]` is the prefix of the crawl's keys, and `ARGV[1]` its arguments as JSON.
 * Each script can run twice in a row with the effect of once. Under the prefix are:
 *
 *     state         hash    limits, maxPages, pages, pending, reserved, tick, collector, collected, checkpoint
 *     workers       zset    each process, by the time at which it counts as dead
 *     known         hash    the digest of each URL met -> its least depth
 *     queue:ORIGIN  list    the origin's unfinished entries
 *     rest:ORIGIN   string  expires when the origin may be asked again
 *     jobs          hash    origin -> the id of its one valid BullMQ job
 *     outbox        hash    job id -> origin, until BullMQ is seen to have that job
 *     held          hash    origin -> its turn: job id, lock token, and how far it has come
 *     abandoned     set     origins whose last holder vanished
 *     shelved       hash    origin -> why
 *     notes         hash    name -> writer and value
 *     note-log      zset    each name, by the tick of its last write
 *     counts        hash
 *     records       stream  what the collector has not stored yet
 *     turns:*               BullMQ's own
 */
export const PRELUDE = `
local call, prefix, args = redis.call, KEYS[1], cjson.decode(ARGV[1])
local state, jobs, held = prefix .. 'state', prefix .. 'jobs', prefix .. 'held'
if not args.isNew and call('EXISTS', state) == 0 then return redis.error_reply('${GONE} crawl') end

local function number(field) return tonumber(call('HGET', state, field)) or 0 end

local function nowUs()
  local time = call('TIME')
  return time[1] * 1000000 + time[2]
end

-- A number that only grows. It follows the clock, so it is new even after Redis has lost its last writes.
local function tick()
  local value = string.format('%.0f', math.max(number('tick') + 1, nowUs()))
  call('HSET', state, 'tick', value)
  return value
end

local function countWorkers()
  call('ZREMRANGEBYSCORE', prefix .. 'workers', '-inf', nowUs())
  return call('ZCARD', prefix .. 'workers')
end

local function heartbeat() call('ZADD', prefix .. 'workers', nowUs() + args.leaseMs * 1000, args.worker) end

-- How many more entries maxPages lets us hand out.
local function room()
  local maxPages = tonumber(call('HGET', state, 'maxPages')) or math.huge
  return maxPages - number('pages') - number('reserved')
end

-- Sees to it that an origin with work has a job.
local function schedule(origin)
  if call('HEXISTS', jobs, origin) == 1 or call('HEXISTS', prefix .. 'shelved', origin) == 1 then return 0 end
  if call('EXISTS', prefix .. 'queue:' .. origin) == 0 then return 0 end
  local job = 'turn-' .. tick()
  call('HSET', jobs, origin, job)
  call('HSET', prefix .. 'outbox', job, origin)
  return 1
end

-- BullMQ's lock on the job is the one proof of who holds an origin.
local function isLocked(turn) return call('GET', prefix .. 'turns:' .. turn.job .. ':lock') == turn.token end

local function turnOf(origin)
  local text = call('HGET', held, origin)
  return text and cjson.decode(text)
end

local function endTurn(origin, turn)
  call('HINCRBY', state, 'reserved', turn.finished - turn.handed)
  call('HDEL', held, origin)
end

local function abandon(origin, turn)
  endTurn(origin, turn)
  call('SADD', prefix .. 'abandoned', origin)
end

-- The newest tick, and the notes that other processes wrote after the caller's.
local function readNotes()
  local notes, log = {}, call('ZRANGEBYSCORE', prefix .. 'note-log', '(' .. args.notesAfter, '+inf', 'WITHSCORES')
  for i = 1, #log, 2 do
    local note = call('HGET', prefix .. 'notes', log[i])
    local space = string.find(note, ' ', 1, true)
    if string.sub(note, 1, space - 1) ~= args.worker then table.insert(notes, {log[i], string.sub(note, space + 1)}) end
  end
  return {log[#log] or args.notesAfter, notes}
end

-- Queues the URLs that are new, or nearer than before. Gives how many origins got a job.
local function meet(urls)
  local known, origins, isListed, queued, scheduled = prefix .. 'known', {}, {}, 0, 0
  for _, url in ipairs(urls) do
    local digest, depth, origin, entry = url[1], url[2], url[3], url[4]
    local isNew = call('HSETNX', known, digest, depth) == 1
    local isNearer = not isNew and args.hasDepth and tonumber(depth) < tonumber(call('HGET', known, digest))
    if isNearer then call('HSET', known, digest, depth) end
    if entry and (isNew or isNearer) then
      call('RPUSH', prefix .. 'queue:' .. origin, isNew and entry or '+' .. entry)
      queued = queued + 1
      if not isListed[origin] then
        isListed[origin] = true
        table.insert(origins, origin)
      end
    end
  end
  if queued > 0 then call('HINCRBY', state, 'pending', queued) end
  for _, origin in ipairs(origins) do scheduled = scheduled + schedule(origin) end
  return scheduled
end
`;
