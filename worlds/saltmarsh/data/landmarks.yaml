# The places to which windows/map.lua gives directions.
- {name: Square, room: town/square}
- {name: Inn, room: town/inn}
- {name: Chandler, room: town/chandlery}
- {name: Belfry, room: town/belfry}
- {name: Salter, room: marsh/hut}
- {name: Abbey, room: abbey/porch}
- {name: Guildhall, room: town/guildhall}
- {name: Bank, room: docks/custom_house}
