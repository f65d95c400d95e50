start: farm/yard
players: [hand]
commands_off: [finger]
