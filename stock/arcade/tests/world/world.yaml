start: town/inn
