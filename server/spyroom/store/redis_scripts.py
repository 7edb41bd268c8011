"""What Redis does in one step. A script that has begun to write is let finish even if Redis is full.

One that fails is not rolled back, so each publishes first: a Redis user may lack that right. The others
cannot look before the script has ended.

| key | holds |
|---|---|
| `spyroom:room:CODE` | its revision, name and kind, its parts, and the revision at which each was written |
| `spyroom:records:CODE` | its finished games and evenings |
| `spyroom:used:KIND` | the codes of the `empty`, `unnamed` or `named` rooms, by their last use |
| `spyroom:photos` | every photo, by its id |
| `spyroom:photos:CODE` | the ids of that room's photos |
| `spyroom:notes` | what belongs to no room, such as the owner's key |
"""

_COMMON = """
local kinds = {'empty', 'unnamed', 'named'}
local function room(code) return 'spyroom:room:' .. code end
local function used(kind) return 'spyroom:used:' .. kind end

local function file(code, kind, when)
    local before = redis.call('HGET', room(code), 'kind')
    if before then redis.call('ZREM', used(before), code) end
    redis.call('HSET', room(code), 'kind', kind)
    redis.call('ZADD', used(kind), when, code)
end

local function photos_besides(code, wanted)
    local others = {}
    for _, photo in ipairs(redis.call('SMEMBERS', 'spyroom:photos:' .. code)) do
        if not wanted[photo] then table.insert(others, photo) end
    end
    return others
end

local function remove_photos(code, photos)
    for _, photo in ipairs(photos) do
        redis.call('HDEL', 'spyroom:photos', photo)
        redis.call('SREM', 'spyroom:photos:' .. code, photo)
    end
end

-- Other servers hear of one more revision, look for it, and find the room gone.
local function remove(code, channel)
    local revision = redis.call('HGET', room(code), 'revision')
    redis.call('PUBLISH', channel, code .. ' ' .. ((revision or 0) + 1))
    for _, kind in ipairs(kinds) do redis.call('ZREM', used(kind), code) end
    redis.call('DEL', room(code), 'spyroom:records:' .. code)
    remove_photos(code, photos_besides(code, {}))
end
"""

LOAD = """
local room, known = 'spyroom:room:' .. ARGV[1], tonumber(ARGV[2])
local revision = tonumber(redis.call('HGET', room, 'revision'))
if not revision then return nil end
local found = {revision}
if known == revision then return found end
if known > revision then known = 0 end
for _, field in ipairs(redis.call('HKEYS', room)) do
    local name = string.match(field, '^part:(.*)')
    if name and (tonumber(redis.call('HGET', room, 'written:' .. name)) or revision) > known then
        table.insert(found, name)
        table.insert(found, redis.call('HGET', room, field))
    end
end
return found
"""

SAVE = f"""{_COMMON}
-- After the change come the bytes of its parts, then those of its uploads, and then of its records.
local change = cjson.decode(ARGV[1])
local code = change.code
local revision, kind = unpack(redis.call('HMGET', room(code), 'revision', 'kind'))
if tonumber(revision or 0) ~= change.after then return 'overtaken' end
local function count(kind) return redis.call('ZCARD', used(kind)) end
if not revision and count('empty') + count('unnamed') + count('named') >= change.most.rooms then
    return 'rooms'
end
local is_new_name = change.kind == 'named' and kind ~= 'named'
if is_new_name and count('named') >= change.most.names then return 'names' end
local removed = change.photos and photos_besides(code, change.photos) or {{}}
local photos = redis.call('HLEN', 'spyroom:photos') - #removed + #change.uploads
if #change.uploads > 0 and photos > change.most.photos then return 'photos' end

redis.call('PUBLISH', change.channel, code .. ' ' .. change.revision)
-- A full Redis refuses only a first write that adds, so this is where all of it or nothing is decided.
remove_photos(code, removed)
redis.call('HSET', room(code), 'revision', change.revision, 'name', change.name)
file(code, change.kind, change.used)
for _, field in ipairs(change.whole and redis.call('HKEYS', room(code)) or {{}}) do
    if string.find(field, ':') then redis.call('HDEL', room(code), field) end
end
for place, name in ipairs(change.parts) do
    redis.call('HSET', room(code), 'part:' .. name, ARGV[1 + place], 'written:' .. name, change.revision)
end
for place, photo in ipairs(change.uploads) do
    redis.call('HSET', 'spyroom:photos', photo, ARGV[1 + #change.parts + place])
    redis.call('SADD', 'spyroom:photos:' .. code, photo)
end
for place, name in ipairs(change.records) do
    redis.call('HSET', 'spyroom:records:' .. code, name, ARGV[1 + #change.parts + #change.uploads + place])
end
for _, name in ipairs(change.dropped) do redis.call('HDEL', 'spyroom:records:' .. code, name) end
return #removed > 0 and 'saved and deleted' or 'saved'
"""

NOTE_USE = f"""{_COMMON}
for code, when in pairs(cjson.decode(ARGV[1])) do
    local kind = redis.call('HGET', room(code), 'kind')
    if kind then file(code, kind, when) end
end
"""

SWEEP = f"""{_COMMON}
local channel, kind, last_used, most = unpack(ARGV)
local codes = redis.call('ZRANGEBYSCORE', used(kind), '-inf', last_used, 'LIMIT', 0, most)
for _, code in ipairs(codes) do remove(code, channel) end
return codes
"""

DELETE = f"""{_COMMON}
remove(ARGV[2], ARGV[1])
"""

LISTED = f"""{_COMMON}
local rooms = {{}}
for _, kind in ipairs(kinds) do
    local uses = redis.call('ZRANGE', used(kind), 0, -1, 'WITHSCORES')
    for place = 1, #uses, 2 do
        local code = uses[place]
        table.insert(rooms, {{code, redis.call('HGET', room(code), 'name') or '', uses[place + 1]}})
    end
end
return rooms
"""

MIGRATE = f"""{_COMMON}
-- Up to format 2, rooms were listed by their expiry, which for a named one was a year after its use.
if redis.call('EXISTS', 'spyroom:expiry', 'spyroom:kept', 'spyroom:clock') == 0 then return 0 end
redis.call('DEL', 'spyroom:clock')
local expiries = redis.call('ZRANGE', 'spyroom:expiry', 0, -1, 'WITHSCORES')
for place = 1, #expiries, 2 do
    local code, expires = expiries[place], expiries[place + 1]
    if redis.call('EXISTS', room(code)) == 1 then
        local name = redis.call('HGET', 'spyroom:kept', code)
        file(code, name and 'named' or 'unnamed', name and expires - 365 * 24 * 3600 or expires)
        redis.call('HSET', room(code), 'name', name or '')
    end
end
redis.call('DEL', 'spyroom:expiry', 'spyroom:kept')
return 1
"""
