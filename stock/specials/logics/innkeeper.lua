-- Marks those who answer `rent` and `offer`.
---@type Logic
return {}
