/** The scripts about the crawl as a whole. Each follows the prelude. */
export const CRAWL_SCRIPTS = {
  /** Begins or joins. Gives nothing if another process began the crawl, or collected from it, since it was read. */
  join: `
    local head = call('GET', args.headKey)
    if head and head ~= ARGV[2] then return false end
    if args.collected and args.collected ~= (call('HGET', state, 'collected') or '0') then return false end
    call('SET', args.headKey, ARGV[2])
    call('ZREM', prefix .. 'workers', args.worker)
    local isResuming = args.collected or countWorkers() == 0
    if args.collected then call('HSET', state, 'collector', args.worker, 'collected', args.collected) end
    if isResuming then
      call('HSET', state, 'limits', args.limits, 'maxPages', args.maxPages)
      local origins = call('HKEYS', prefix .. 'shelved')
      call('DEL', prefix .. 'shelved')
      for _, origin in ipairs(origins) do schedule(origin) end
    end
    heartbeat()
    return call('HGET', state, 'limits')`,

  leave: `return call('ZREM', prefix .. 'workers', args.worker)`,

  add: `return meet(args.urls)`,

  /** A process's heartbeat. Also gives the jobs that BullMQ lacks, so any process makes up for one that was killed. */
  poll: `
    heartbeat()
    if room() <= 0 then
      -- Nobody takes a job now, so nobody would release what dead processes have reserved.
      for _, origin in ipairs(call('HKEYS', held)) do
        local turn = turnOf(origin)
        if not isLocked(turn) then abandon(origin, turn) end
      end
    end
    local missing, outbox = {}, call('HRANDFIELD', prefix .. 'outbox', 500, 'WITHVALUES')
    for i = 1, #outbox, 2 do
      local job, origin = outbox[i], outbox[i + 1]
      if call('HGET', jobs, origin) == job and call('EXISTS', prefix .. 'turns:' .. job) == 0 then
        table.insert(missing, {job, origin})
      else
        call('HDEL', prefix .. 'outbox', job)
      end
    end
    return {
      number('pages'), number('pending'), countWorkers(), call('HLEN', jobs), call('HLEN', held),
      call('LLEN', prefix .. 'turns:wait'), room() <= 0 and 1 or 0, call('HGET', state, 'limits'), missing, readNotes(),
    }`,

  progress: `
    local shelved = {}
    for _, origin in ipairs(call('HKEYS', prefix .. 'shelved')) do
      local reason = call('HGET', prefix .. 'shelved', origin)
      table.insert(shelved, {origin, call('LLEN', prefix .. 'queue:' .. origin), reason})
    end
    return {number('pages'), number('pending'), shelved, call('HGETALL', prefix .. 'counts')}`,

  /** Gives nothing if this process no longer collects, or Redis has forgotten what it collected. */
  readRecords: `
    if call('HGET', state, 'collector') ~= args.worker then return false end
    if call('HGET', state, 'collected') ~= args.after then return false end
    return call('XRANGE', prefix .. 'records', '(' .. args.after, '+', 'COUNT', args.count)`,

  /** Swaps records for the checkpoint of the write that took them. Gives nothing as `readRecords` does. */
  dropRecords: `
    if call('HGET', state, 'collector') ~= args.worker then return false end
    local collected, records = call('HGET', state, 'collected'), prefix .. 'records'
    if collected == args.last then return 1 end
    if collected ~= args.after or #call('XRANGE', records, args.last, args.last) == 0 then return false end
    call('XTRIM', records, 'MINID', args.last)
    call('XDEL', records, args.last)
    call('HSET', state, 'collected', args.last, 'checkpoint', ARGV[2])
    return 1`,

  /** Ends the crawl's existence, unless processes work on it. Gives how many do. */
  unlist: `
    local workers = countWorkers()
    if workers == 0 then call('DEL', args.headKey, state) end
    return workers`,
};
