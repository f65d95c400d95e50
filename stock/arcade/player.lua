---@type Logic
return {
  Welcome = function(self)
    for _, news in ipairs(self:get("arcade_news", {})) do
      self:tell(world.message("arcade.while_away", { news = news }))
    end
    if self:get("arcade_news") then self:set("arcade_news", nil) end
  end,
}
