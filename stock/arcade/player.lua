---@type Logic
return {
  Welcome = function(self)
    for _, news in ipairs(self:get("arcade_news", {})) do
      self:tell(world.message("arcade.while_away", { news = news }))
    end
    self:set("arcade_news", nil)
  end,
}
