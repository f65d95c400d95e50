# Each key is a command. `level` keeps it to staff, and `scope: region` to the speaker's region.
ooc: {label: OOC, help: Talk to everyone out of character.}
newbie: {label: Newbie, help: "Ask for help with the game, or give it."}
shout: {label: Shout, scope: region, help: Call out to everyone in this region.}
builders: {label: Builders, level: builder, help: Talk to the other builders.}
