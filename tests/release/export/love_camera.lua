-- Runs game.lua, and saves its first frame. It also draws with a ready-made font, and tells the sound's length.
local newSource = love.audio.newSource
function love.audio.newSource(...)
  local source = newSource(...)
  print(string.format("seconds %.2f", source:getDuration()))
  return source
end

function love.errorhandler(message)
  print(message)
end

require("game")
local draw = love.draw

function love.draw()
  draw()
  local font = love.graphics.newFont("assets/Core/ready made.fnt")
  font:setFilter("nearest") -- A glyph's texture coordinates have only 16 bits.
  love.graphics.print("A", font, 300, 10)
  love.graphics.captureScreenshot(function(pixels)
    local file = assert(io.open("frame.png", "wb"))
    file:write(pixels:encode("png"):getString())
    file:close()
    love.event.quit()
  end)
end
