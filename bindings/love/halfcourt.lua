-- Halfcourt's C library through LuaJIT's FFI. A call that the library refuses raises its message.
-- Seats are 0 (home) and 1 (away), as everywhere; Lua's lists count from 1.
local ffi = require("ffi")
local decode = require("json")

ffi.cdef([[
const char *hc_last_error(void);
int32_t hc_free(uint64_t handle);
int32_t hc_rules_load(const char *name_or_path, uint64_t *rules);
int32_t hc_rules_matchup(uint64_t rules, const char *home, const char *away, uint64_t *matchup);
int32_t hc_rules_describe(uint64_t rules, char *buffer, size_t capacity, size_t *length);
int32_t hc_bot_load(const char *specifier, uint64_t rules, uint64_t *bot);
int32_t hc_bot_rules(uint64_t bot, uint64_t *rules);
int32_t hc_bot_describe(uint64_t bot, char *buffer, size_t capacity, size_t *length);
int32_t hc_table_new(uint64_t rules, uint64_t seed, const char *position, uint64_t *table);
int32_t hc_table_seat(uint64_t table, int32_t seat, size_t since, char *buffer, size_t capacity, size_t *length);
int32_t hc_table_act(uint64_t table, int32_t seat, const char *action);
int32_t hc_table_bot_act(uint64_t table, uint64_t bot);
]])

local HOME, BAD_SIZE = 0, 3
local FILE = ({ Windows = "halfcourt.dll", OSX = "libhalfcourt.dylib" })[ffi.os] or "libhalfcourt.so"

-- The library may lie beside main.lua, in the archive's lib folder, or where the system looks.
local function open()
  for _, folder in ipairs({ "/", "/../lib/" }) do
    local found, library = pcall(ffi.load, love.filesystem.getSource() .. folder .. FILE)
    if found then return library end
  end
  return ffi.load("halfcourt")
end
local C = open()

---@param status integer
local function check(status)
  if status ~= 0 then error(ffi.string(C.hc_last_error()), 0) end
end

--- Returns a cell with a new handle, which is freed when the cell is collected.
---@param make fun(cell: ffi.cdata*): integer
local function own(make)
  local cell = ffi.gc(ffi.new("uint64_t[1]"), function(full) C.hc_free(full[0]) end)
  check(make(cell))
  return cell
end

---@param write fun(buffer: ffi.cdata*, capacity: integer, length: ffi.cdata*): integer
---@param capacity? integer
---@return table
local function read(write, capacity)
  capacity = capacity or 65536
  local buffer, length = ffi.new("char[?]", capacity), ffi.new("size_t[1]")
  local status = write(buffer, capacity, length)
  if status == BAD_SIZE then return read(write, tonumber(length[0]) + 1) end
  check(status)
  return decode(ffi.string(buffer, length[0]))
end

local halfcourt, Game = {}, {}
Game.__index = Game

--- Loads a bot. Its `description` is that of its ruleset: the court, cards and teams.
---@param specifier string such as "pro,level=4", or a bundle's folder
---@param ruleset? string "standard", "mini", "league" or a file; by default the bot's own
function halfcourt.bot(specifier, ruleset)
  local given = ruleset and own(function(out) return C.hc_rules_load(ruleset, out) end)
  local handle = own(function(out) return C.hc_bot_load(specifier, given and given[0] or 0, out) end)
  local bot = read(function(...) return C.hc_bot_describe(handle[0], ...) end)
  bot.handle, bot.rules = handle, own(function(out) return C.hc_bot_rules(handle[0], out) end)
  bot.description = read(function(...) return C.hc_rules_describe(bot.rules[0], ...) end)
  return bot
end

--- Starts a game, at home against a bot. Its `state` is that of the HTTP API, with the events of the latest call.
---@param bot table
---@param seed integer
function halfcourt.game(bot, seed)
  local matchup = own(function(out) return C.hc_rules_matchup(bot.rules[0], nil, bot.team, out) end)
  local game = setmetatable({ bot = bot, matchup = matchup, state = { next = 0 } }, Game)
  game.handle = own(function(out) return C.hc_table_new(matchup[0], seed, nil, out) end)
  return game:look()
end

function Game:look()
  self.state = read(function(...) return C.hc_table_seat(self.handle[0], HOME, self.state.next, ...) end)
  return self
end

---@param name string that of one of state.legal
function Game:act(name)
  check(C.hc_table_act(self.handle[0], HOME, name))
  return self:look()
end

--- Lets the bot make one decision.
function Game:bot_act()
  check(C.hc_table_bot_act(self.handle[0], self.bot.handle[0]))
  return self:look()
end

return halfcourt
