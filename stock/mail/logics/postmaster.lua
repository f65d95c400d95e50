-- Where the post is, in a world with `post_offices`.

---@type Logic
local postmaster = {}

function postmaster.Start(self)
  self:grant("check")
  self:grant("receive")
end

return postmaster
