---@type Logic
return {
  News = function(self)
    local news = world.text("news")
    if news then self:tell(news) end
  end,
}
