-- A wrk script that goes round a list of requests and checks every reply.
-- Arguments: a file of raw requests that each end in NUL, text that a good reply holds, and a seed.

local threads = {}
local requests, marker, sent = {}, nil, 0
good, bad, first_bad = 0, 0, ""

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  local file = assert(io.open(args[1], "rb"))
  for text in file:read("*a"):gmatch("(%Z+)%z") do
    local from, to = text:find("@unique@", 1, true)
    table.insert(requests, from and { text:sub(1, from - 1), text:sub(to + 1) } or { text })
  end
  file:close()
  marker = args[2]
  math.randomseed(tonumber(args[3]))
end

function request()
  local parts = requests[sent % #requests + 1]
  sent = sent + 1
  if not parts[2] then return parts[1] end
  return parts[1] .. string.format("%08x-%08x", math.random(2 ^ 30), math.random(2 ^ 30)) .. parts[2]
end

-- wrk takes a slower path whenever this function exists.
local pause = tonumber(os.getenv("PAUSE_MS"))
if pause > 0 then
  function delay() return pause end
end

function response(status, _, body)
  if status >= 200 and status < 300 and body:find(marker, 1, true) and not body:find('"isError":true', 1, true) then
    good = good + 1
  else
    if bad == 0 then first_bad = status .. " " .. body:sub(1, 500) end
    bad = bad + 1
  end
end

function done(summary, latency)
  local thread, errors = threads[1], summary.errors
  local failed = thread:get("bad") + errors.connect + errors.read + errors.write + errors.timeout
  io.write(string.format("RESULT %d %d %d %d %d %s\n", thread:get("good"), failed, summary.duration,
    latency:percentile(50), latency:percentile(99), thread:get("first_bad")))
end
