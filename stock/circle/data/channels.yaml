# Each key is a command. `gossip` is the same as `chat`.
auction: {label: Auction, help: Offer things for sale to everyone.}
grats: {label: Grats, help: Congratulate someone before everyone.}
newbie: {label: Newbie, help: "Ask for help with the game, or give it."}
shout: {label: Shout, scope: region, help: Call out to everyone in this region.}
builders: {label: Builders, level: builder, help: Talk to the other builders.}
