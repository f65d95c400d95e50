gossip: {label: Rumour}
