local function says(line)
  return function(who) who:tell(line) end
end

return {
  { name = "time", syntax = "EGG", run = says("Three minutes.") },
  { name = "scatter", run = says("You scatter grain.") },
  { name = "use", granted = true, run = says("The pump gurgles.") },
}
