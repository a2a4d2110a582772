-- Coach the blue team against a bot. Run: love . [BOT [RULES]]
local halfcourt = require("halfcourt")
local draw_court = require("court")

local BOT_PAUSE, LOG_LINES = 0.4, 11
local LIST_X, LIST_Y, LIST_WIDTH, ROW_HEIGHT, ROWS = 600, 40, 480, 26, 24
local bot, game, log, waited, scrolled

local function follow()
  for _, event in ipairs(game.state.events) do
    log[#log + 1] = event.say ~= "" and event.say or nil
  end
  waited, scrolled = 0, 0
end

local function start()
  game, log = halfcourt.game(bot, os.time()), {}
  follow()
end

---@param arguments string[]
function love.load(arguments)
  bot = halfcourt.bot(arguments[1] or "pro,level=4", arguments[2])
  start()
end

---@param seconds number
function love.update(seconds)
  waited = waited + seconds
  if not game.state.over and game.state.mover ~= game.state.seat and waited >= BOT_PAUSE then
    game:bot_act()
    follow()
  end
end

---@param x number
---@param y number
function love.mousepressed(x, y)
  if x < LIST_X or y < LIST_Y then return end
  if game.state.over then return start() end
  local action = game.state.legal[scrolled + 1 + math.floor((y - LIST_Y) / ROW_HEIGHT)]
  if action then
    game:act(action.name)
    follow()
  end
end

---@param up number
function love.wheelmoved(_, up)
  scrolled = math.max(0, math.min(scrolled - up, #game.state.legal - ROWS))
end

---@param row integer
---@param text string
local function draw_button(row, text)
  local y = LIST_Y + (row - 1) * ROW_HEIGHT
  love.graphics.setColor(0.2, 0.24, 0.3)
  love.graphics.rectangle("fill", LIST_X, y, LIST_WIDTH, ROW_HEIGHT - 3, 4)
  love.graphics.setColor(1, 1, 1)
  love.graphics.print(text, LIST_X + 8, y + 4)
end

function love.draw()
  local state, view = game.state, game.state.view
  love.graphics.clear(0.11, 0.13, 0.16)
  draw_court(bot.description.court, view)
  love.graphics.setColor(1, 1, 1)
  love.graphics.print(("You %d : %d %s      period %d, %d s left, shot clock %d"):format(
    view.teams[1].score, view.teams[2].score, bot.name, view.period, view.game_clock, view.shot_clock), 20, 14)
  love.graphics.printf("Hand: " .. table.concat(view.hand, ", "), 20, 460, 560)
  love.graphics.print(table.concat(log, "\n", math.max(1, #log - LOG_LINES + 1)), 20, 505)
  love.graphics.print(#state.legal > ROWS and "Your move (scroll for more)" or #state.legal > 0 and "Your move" or "", LIST_X, 14)
  if state.over then draw_button(1, "Final. Play again") end
  for row = 1, math.min(ROWS, #state.legal) do
    local action = state.legal[scrolled + row]
    draw_button(row, action.text .. (action.summary and "  (" .. action.summary .. ")" or ""))
  end
end
