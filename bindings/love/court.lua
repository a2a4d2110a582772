-- Draws a View, with the home team always attacking to the right.
local RADIUS, CENTRE_X, CENTRE_Y = 24, 300, 250
local MIDDLE_COLUMN, MIDDLE_ROW = 7, 8
local TEAM_COLOURS = { { 0.12, 0.37, 0.75 }, { 0.7, 0.15, 0.12 } }

---@param hex integer[] column and row, as the coach in Possession sees them
---@param turned boolean
---@return number, number
local function centre(hex, turned)
  local step = turned and -RADIUS or RADIUS
  return CENTRE_X + (hex[1] - MIDDLE_COLUMN) * 1.5 * step, CENTRE_Y + (hex[2] - MIDDLE_ROW) * math.sqrt(3) / 2 * step
end

---@param hexes table[] the ruleset's court
---@param view table
return function(hexes, view)
  local graphics, turned = love.graphics, view.possession == 1
  for _, place in ipairs(hexes) do
    local x, y = centre(place.hex, turned)
    graphics.setColor(place.points == 2 and { 0.83, 0.65, 0.4 } or { 0.9, 0.78, 0.59 })
    graphics.circle("fill", x, y, RADIUS - 1, 6)
    graphics.setColor(1, 1, 1)
    if place.distance == 0 then graphics.circle("line", x, y, 11) end
  end
  for side, team in ipairs(view.teams) do
    for slot, player in ipairs(team.players) do
      local x, y = centre(player.hex, turned)
      graphics.setColor(TEAM_COLOURS[side])
      graphics.circle("fill", x, y, 15)
      graphics.setColor(1, 1, 1)
      graphics.printf(slot, x - 15, y - 7, 30, "center")
      graphics.setColor(1, 0.48, 0)
      if side - 1 == view.possession and slot == view.ball then graphics.circle("fill", x + 12, y - 12, 7) end
    end
  end
end
