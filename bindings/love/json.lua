-- Reads the JSON that the library writes, which is always well formed. LÖVE has no reader of its own. A null becomes nil.
local utf8 = require("utf8")

local escapes = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
local words = { ["true"] = true, ["false"] = false }

---@param text string
---@param at integer just after the opening quote
---@return string, integer
local function read_string(text, at)
  local parts = {}
  while true do
    local plain, mark, after = text:match('^([^"\\]*)(.)()', at)
    parts[#parts + 1] = plain
    if mark == '"' then return table.concat(parts), after end
    local letter = text:sub(after, after)
    if letter == "u" then
      parts[#parts + 1], at = utf8.char(tonumber(text:sub(after + 1, after + 4), 16)), after + 5
    else
      parts[#parts + 1], at = escapes[letter] or letter, after + 1
    end
  end
end

---@param text string
---@param at integer
---@return any, integer
local function read(text, at)
  local first, after = text:match("^[%s,:]*(.)()", at)
  if first == '"' then return read_string(text, after) end
  if first ~= "{" and first ~= "[" then
    local word, rest = text:match("^([%w.+-]+)()", after - 1)
    return tonumber(word) or words[word], rest
  end
  local items, key = {}, 0
  while not text:find("^%s*[]}]", after) do
    if first == "{" then key, after = read(text, after) else key = key + 1 end
    items[key], after = read(text, after)
  end
  return items, text:match("^%s*.()", after)
end

---@param text string
---@return any
return function(text) return (read(text, 1)) end
