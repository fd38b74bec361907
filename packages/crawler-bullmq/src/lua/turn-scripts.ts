/** Stops the script unless the caller still holds the turn. */
const FENCE = `
  local origin = args.origin
  local turn, queue = turnOf(origin), prefix .. 'queue:' .. origin
  if not turn or turn.token ~= args.token or not isLocked(turn) then return false end`;

/**
 * The scripts of one turn. Each follows the prelude, and gives nothing if the turn is not the caller's. A turn counts
 * the entries handed out and finished, and its steps. If the caller has counted further, Redis has lost its last
 * writes, and the turn is lost too.
 */
export const TURN_SCRIPTS = {
  /** Makes a locked job a turn. A job that was added twice, or outlived its turn, is no longer the origin's. */
  claim: `
    local origin = args.origin
    local turn = {job = args.job, token = args.token, handed = 0, finished = 0, steps = 0}
    if call('HGET', jobs, origin) ~= turn.job or not isLocked(turn) then return false end
    local last = turnOf(origin)
    if last and last.token ~= turn.token then abandon(origin, last) end
    call('HSET', held, origin, cjson.encode(turn))
    return {
      call('PTTL', prefix .. 'turns:' .. turn.job .. ':lock'),
      math.max(call('PTTL', prefix .. 'rest:' .. origin), 0),
      call('SISMEMBER', prefix .. 'abandoned', origin),
      call('HGET', state, 'limits'),
      readNotes(),
    }`,

  next: `${FENCE}
    if args.handed > turn.handed then return false end
    local count = math.min(args.count, math.max(room(), 0) + turn.handed - args.handed)
    local first = args.handed - turn.finished
    local entries = count > 0 and call('LRANGE', queue, first, first + count - 1) or {}
    local added = args.handed + #entries - turn.handed
    if added ~= 0 then
      call('HINCRBY', state, 'reserved', added)
      turn.handed = turn.handed + added
      call('HSET', held, origin, cjson.encode(turn))
    end
    return {entries, readNotes()}`,

  finish: `${FENCE}
    if args.step == turn.steps then return {call('HLEN', prefix .. 'known'), 0} end
    if args.step ~= turn.steps + 1 or turn.finished + args.finished > turn.handed then return false end
    turn.steps, turn.finished = args.step, turn.finished + args.finished
    call('HSET', held, origin, cjson.encode(turn))
    if args.finished > 0 then
      call('LTRIM', queue, args.finished, -1)
      call('HINCRBY', state, 'pending', -args.finished)
      call('HINCRBY', state, 'reserved', -args.finished)
      call('HINCRBY', state, 'pages', args.pages)
    end
    if ARGV[2] ~= '[]' then call('XADD', prefix .. 'records', '*', 'records', ARGV[2]) end
    local counts = prefix .. 'counts'
    for _, count in ipairs(args.counts) do
      -- Sites link to any number of origins. Past so many names, a new one counts under its first word.
      local hasRoom = call('HLEN', counts) < 10000 or call('HEXISTS', counts, count[1]) == 1
      call('HINCRBY', counts, hasRoom and count[1] or string.match(count[1], '^[^ ]*'), count[2])
    end
    for _, note in ipairs(args.notes) do
      call('HSET', prefix .. 'notes', note[1], args.worker .. ' ' .. note[2])
      call('ZADD', prefix .. 'note-log', tick(), note[1])
    end
    local rest = prefix .. 'rest:' .. origin
    if args.restMs > 0 then call('SET', rest, '', 'PX', args.restMs) else call('DEL', rest) end
    local scheduled = meet(args.urls)
    for _, forward in ipairs(args.forwards) do
      call('RPUSH', prefix .. 'queue:' .. forward[1], forward[2])
      call('HINCRBY', state, 'pending', 1)
      scheduled = scheduled + schedule(forward[1])
    end
    return {call('HLEN', prefix .. 'known'), scheduled}`,

  putBack: `${FENCE}
    endTurn(origin, turn)
    if turn.steps > 0 then call('SREM', prefix .. 'abandoned', origin) end
    if args.shelve then call('HSET', prefix .. 'shelved', origin, args.shelve) end
    call('HDEL', jobs, origin)
    return schedule(origin)`,
};
